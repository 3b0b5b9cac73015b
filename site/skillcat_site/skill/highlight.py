"""Colours code: common languages by one pattern each, and the rest with Pygments.

Pygments alone is too slow for a large catalog. On the 622 code blocks (329 KB) in those languages
of the 34 third-party skills that we list, it takes 0.44 CPU seconds, and the patterns 0.044. That
is 12 ms more for each such skill, or 28 s more for a site of 2,400.
"""

import html
import re
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class, get_all_lexers
from pygments.token import Token, _TokenType, is_token_subtype

from skillcat_site.skill.languages import LANGUAGES, Language

# Some of Pygments' lexers take quadratic time.
_MAX_FOR_PYGMENTS = 8_000
# The first that holds a token gives its class.
_CLASSES = {
    Token.Keyword.Type: "kt",
    Token.Keyword.Constant: "kc",
    Token.Keyword: "k",
    Token.Comment.Preproc: "cp",
    Token.Comment: "c",
    Token.String: "s",
    Token.Number: "m",
    Token.Name.Function: "nf",
    Token.Name.Decorator: "nd",
    Token.Name.Builtin: "kc",
    Token.Name.Attribute: "na",
    Token.Name.Tag: "nt",
    Token.Name.Variable: "nv",
    Token.Generic.Deleted: "k",
    Token.Generic.Inserted: "s",
}


def highlight(escaped: str, name: str) -> str:
    """Adds spans, none of which crosses a line, to code that is already escaped as HTML."""
    name = name.lower()
    if language := LANGUAGES.get(name):
        return _by_pattern(escaped, language)
    if (
        len(escaped) > _MAX_FOR_PYGMENTS
        or name in ("", "text", "txt")
        or name not in _lexer_names()
    ):
        return escaped
    tokens = _lexer(_lexer_names()[name]).get_tokens(html.unescape(escaped))
    return "".join(_span(_class_of(kind), html.escape(text, quote=False)) for kind, text in tokens)


def _by_pattern(escaped: str, language: Language) -> str:
    words = language.words

    def colour(token: re.Match[str]) -> str:
        text, kind = token[0], token.lastgroup
        if kind == "word":
            kind = words.get(text) or ("nf" if escaped.startswith("(", token.end()) else None)
        return _span(kind, text) if kind else text

    return language.tokens.sub(colour, escaped)


@cache
def _class_of(kind: _TokenType) -> str:
    return next((name for family, name in _CLASSES.items() if is_token_subtype(kind, family)), "")


def _span(kind: str, text: str) -> str:
    if not kind:
        return text
    start = f'<span class="{kind}">'
    return start + text.replace("\n", f"</span>\n{start}") + "</span>"


@cache
def _lexer_names() -> dict[str, str]:
    lexers = list(get_all_lexers(plugins=False))
    suffixes = {each.removeprefix("*."): name for name, _, files, _ in lexers for each in files}
    return suffixes | {alias: name for name, aliases, _, _ in lexers for alias in aliases}


@cache
def _lexer(name: str) -> Lexer:
    kind = find_lexer_class(name)
    assert kind is not None
    return kind(stripnl=False, ensurenl=False)
