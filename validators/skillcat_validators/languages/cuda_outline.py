"""Cuts CUDA C++ into its definitions, in time linear in its length.

A grammar cannot do this part: a macro or an excerpt's gap makes it lose the definitions around
it, and its recovery from an error has no bound.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Only the end of a longer head is read.
_MAX_HEAD = 4000
_MAX_SCOPE = 500

# What is left open ends where a compiler would end it, so that no text is searched twice.
NOT_CODE = re.compile(
    r"//(?:\\\n|[^\n])*+|/\*.*?(?:\*/|\Z)"
    r'|R"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*+"?'
    r"|'(?:\\.\w{0,8}|[^'\\\n])'",
    re.DOTALL,
)
_DIRECTIVE = re.compile(r"^[ \t]*+#[ \t]*+(\w*+)(.*)", re.MULTILINE)
_SPECIFIER_MACRO = re.compile(r"\s++(\w++)((?:\s.{0,150})?)")
_SPECIFIERS = re.compile(r"(?:\s|(?:static|inline|extern|const)\b|__\w++(?<=__)(?:\(.*\))?+)*+")
_WORD = re.compile(r"\w+")
_TOKEN = re.compile(r"\d[\w.]*|\w+|::|->|\.\.\.|\[\[|&&|<<|[<=!]=|\S")
_CLASSES = ("struct", "class", "union")
# Words that take parentheses and name no function.
_NOT_A_NAME = re.compile(
    r"if|for|while|switch|catch|return|constexpr|noexcept|throw|requires|decltype|alignas|sizeof"
    r"|operator|void|__declspec|__\w+__|\W+|\d\w*"
)


class Definition(NamedTuple):
    # With its namespaces and classes.
    name: str
    is_member: bool
    # The head without its parameters.
    specifiers: str
    parameters: str
    body: str


def without_comments(code: str) -> str:
    """Strings and characters go too."""
    return NOT_CODE.sub(" ", code)


def definitions(code: str) -> Iterator[Definition]:
    code, macros = _preprocessed(without_comments(code).replace("\\\n", ""))
    scopes = [("", False)]
    found: Definition | None = None
    depth = parentheses = start = opened = after_mark = 0
    for mark in re.finditer(r"[{}();]", code):
        sign, at = mark[0], mark.start()
        if depth:
            depth += (sign == "{") - (sign == "}")
            if not depth and found:
                yield found._replace(body=code[opened : at + 1])
            if not depth and not parentheses:
                start = at + 1
        elif sign in "()":
            parentheses = max(0, parentheses + (1 if sign == "(" else -1))
        elif sign != "{":
            if sign == "}" and len(scopes) > 1:
                scopes.pop()
            parentheses, start = 0, at + 1
        elif parentheses and (code[after_mark - 1] != ")" or code[after_mark:at].strip()):
            # A default argument, in the middle of a head.
            depth, found = 1, None
        else:
            head = _expanded(code[max(start, at - _MAX_HEAD) : at], macros)[-_MAX_HEAD:]
            tokens = _TOKEN.findall(head)
            prefix, in_class = scopes[-1]
            found = _function(tokens, prefix, in_class) if ")" in head else None
            scope = None if found or len(prefix) > _MAX_SCOPE else _scope(tokens)
            if scope:
                scopes.append((prefix + scope[0], scope[1]))
            depth, parentheses, start, opened = int(not scope), 0, at + 1, at
        after_mark = at + 1


def _preprocessed(code: str) -> tuple[str, dict[str, str]]:
    """The code less its directives, and the macros that stand for specifiers.

    Which way an `#if` goes is unknown, so every branch is kept, unless the branches are different
    beginnings of one thing.
    """
    parts = _DIRECTIVE.split(code)
    kept: list[str] = []
    macros: dict[str, str] = {}
    # For each open `#if`: whether the code around it is kept, and the braces open before it.
    conditions: list[tuple[bool, int]] = []
    keeping, braces, last = True, 0, ";"
    for text, directive, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        if keeping:
            kept.append(text)
            braces += text.count("{") - text.count("}")
            last = text.rstrip()[-1:] or last
        if directive.startswith("if"):
            conditions.append((keeping, braces))
            keeping = keeping and rest.strip() != "0"
        elif directive.startswith("el") and conditions:
            outside, before = conditions[-1]
            keeping = outside and braces == before and (last in ";{}" or not keeping)
        elif directive == "endif" and conditions:
            keeping = conditions.pop()[0]
        elif directive == "define" and keeping and (macro := _SPECIFIER_MACRO.fullmatch(rest)):
            value = _expanded(macro[2], macros)
            if len(value) <= 150 and _SPECIFIERS.fullmatch(value):
                # The branch for other compilers defines it as less.
                macros[macro[1]] = max(value, macros.get(macro[1], ""), key=len)
    return "".join(kept) + (parts[-1] if keeping else ""), macros


def _expanded(text: str, macros: dict[str, str]) -> str:
    return _WORD.sub(lambda word: macros.get(word[0], word[0]), text) if macros else text


def _function(tokens: list[str], prefix: str, in_class: bool) -> Definition | None:
    calls = list(_calls(tokens))
    if len(calls) > 1:
        # A macro may follow the parameters.
        (earlier, _, end), (later, _, _) = calls[-2:]
        if later == end + 1 and tokens[later].isupper() and not tokens[earlier].isupper():
            calls.pop()
    if not calls:
        return None
    last, opened, closed = calls[-1]
    first = last
    while first > 1 and tokens[first - 1] == "::" and tokens[first - 2].isidentifier():
        first -= 2
    # A function has a type before its name; a call, an initialiser or an attribute has none.
    before = tokens[first - 1] if first else ""
    if not (before.isidentifier() or before in ("*", "&", ">", ")", "]")):
        return None
    if before in (*_CLASSES, "else", "operator", "new"):
        return None
    name = prefix + "".join(tokens[first : last + 1])
    specifiers = " ".join(tokens[:first] + tokens[closed + 1 :])
    parameters = " ".join(tokens[opened + 1 : closed])
    return Definition(name, in_class, specifiers, parameters, "")


def _calls(tokens: list[str]) -> Iterator[tuple[int, int, int]]:
    """The places of each outermost `name(...)` or `name<...>(...)`: its name, and both ends."""
    depth, name, opened = 0, -1, 0
    angles: list[int] = []
    for index, token in enumerate(tokens):
        if token == "(":
            opened, depth = opened if depth else index, depth + 1
        elif token == ")" and depth:
            depth -= 1
            if not depth:
                if name >= 0 and not _NOT_A_NAME.fullmatch(tokens[name]):
                    yield name, opened, index
                name = -1
        elif not depth:
            name = angles.pop() - 1 if token == ">" and angles else index
            if token == "<":
                angles.append(index)


def _scope(tokens: list[str]) -> tuple[str, bool] | None:
    """What a block adds to the names in it, and whether it is a class."""
    if tokens[-1:] == ["extern"]:
        return "", False
    places = [index for index, token in enumerate(tokens) if token in ("namespace", *_CLASSES)]
    if not places:
        return None
    keyword, *rest = tokens[places[-1] :]
    if keyword == "namespace":
        is_seen_through = not rest or "inline" in tokens[: places[-1]][-1:]
        return "" if is_seen_through else "".join(rest) + "::", False
    words = _WORD.findall(re.split(r" (?:[:<]|final) ", f" {' '.join(rest)} ")[0])
    return "".join(f"{word}::" for word in words[-1:]), True
