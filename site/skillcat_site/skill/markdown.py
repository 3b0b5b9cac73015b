"""A skill's Markdown as GitHub draws it, but with nothing left unseen."""

import re
from collections import Counter
from html import unescape
from typing import NamedTuple

import pyromark
from markupsafe import Markup

from skillcat_site.skill.dropped import dropped_lines
from skillcat_site.skill.file_links import ANCHOR_PREFIX, FileLinks
from skillcat_site.skill.highlight import highlight
from skillcat_site.skill.tags import clean
from skillcat_site.text.escape import visible

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_GFM
)
_FRONTMATTER = re.compile(r"---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
_TAG = re.compile("<[^>]*>")
_NOT_IN_ANCHOR = re.compile(r"[^\w -]")
_OWN_ANCHOR = re.compile(r"\{#([\w-]+)\}$")
_ADDRESS = r"\w(?:(?!&[lg]t;|&nbsp;)[!#-;=?-~])*"
# For cleaned HTML, where every element is closed and no attribute holds an angle bracket.
# Each branch starts with a plain character, which lets the search skip ahead.
_PARTS = re.compile(
    r'<(?:pre><code(?: class="language-(?P<language>[^"]*)")?>(?P<code>[^<]*)</code></pre>'
    r"|h(?P<level>[1-6])(?P<attributes>[^>]*)>(?P<heading>.*?)</h(?P=level)>|(?P<table>table)>"
    # These are matched so that no address within them becomes a link.
    r'|a[ >].*?</a>|code[ >].*?</code>|span class="sc-\w+">[^<]*|\w+ [^>]*>)'
    rf"|https?://(?P<url>{_ADDRESS})|www\.(?P<www>{_ADDRESS})",
    re.DOTALL,
)


class Heading(NamedTuple):
    level: int
    anchor: str
    text: str


class Body(NamedTuple):
    frontmatter: Markup
    html: Markup
    headings: list[Heading]
    # Each line, by its number, with words that rendering drops and an agent still reads.
    dropped: list[tuple[int, str]]

    @property
    def outline(self) -> list[Heading]:
        return [heading for heading in self.headings if heading.level <= 3]


def render_markdown(text: str, links: FileLinks, path: str) -> Body | None:
    """None for text that nests too deeply."""
    head = _FRONTMATTER.match(text)
    body = text[head.end() :] if head else text
    html = clean(_PARSER.html(body), links, path)
    if html is None:
        return None
    parts = _Parts()
    # Last, since an entity can spell an invisible character.
    html = _PARTS.sub(parts.finish, visible(html))
    frontmatter = code_html((head[1] or "") if head else "", "yaml")
    first_line = 1 + text.count("\n", 0, head.end() if head else 0)
    return Body(frontmatter, Markup(html), parts.headings, dropped_lines(_PARSER, body, first_line))


def code_html(code: str, language: str) -> Markup:
    escaped = visible(code).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return Markup(highlight(escaped, language))


class _Parts:
    def __init__(self) -> None:
        self.headings: list[Heading] = []
        self._anchors: Counter[str] = Counter()

    def finish(self, part: re.Match[str]) -> str:
        match part.lastgroup:
            case "code":
                code = highlight(part["code"], (part["language"] or "").partition(",")[0])
                # Material's copy button finds its block by the nearest id.
                anchor = f"code-{part.start()}"
                return f'<pre class="sc-code" id="{anchor}" tabindex="0"><code>{code}</code></pre>'
            case "heading":
                return self._heading(int(part["level"]), part["heading"], part["attributes"])
            case "table":
                return '<table class="sc-grid" tabindex="0">'
            case "url" | "www" if not part.string[part.start() - 1 : part.start()].isalnum():
                return _autolink(part[0])
        return part[0]

    def _heading(self, level: int, html: str, attributes: str) -> str:
        text = unescape(_TAG.sub("", html)).strip()
        name = _NOT_IN_ANCHOR.sub("", text.lower()).replace(" ", "-")
        anchor = ANCHOR_PREFIX + name + (f"-{self._anchors[name]}" if self._anchors[name] else "")
        self._anchors[name] += 1
        if text:
            self.headings.append(Heading(level, anchor, text))
        # The page has its own h1.
        tag = f"h{min(level + 1, 6)}"
        # GitHub prints `{#name}` as it is, but authors who write it link to it.
        if (own := _OWN_ANCHOR.search(text)) and "id=" not in attributes:
            attributes = f' id="{ANCHOR_PREFIX}{own[1].lower()}"'
        inner = f"<span{attributes}>{html}</span>" if "id=" in attributes else html
        return f'<{tag} id="{anchor}" class="sc-h{level}">{inner}</{tag}>'


def _autolink(text: str) -> str:
    url = text.rstrip("?!.,:*_~'")
    if (unopened := url.count(")") - url.count("(")) > 0:
        url = url[: max(len(url.rstrip(")")), len(url) - unopened)].rstrip(".,")
    href = url if url.startswith("http") else f"http://{url}"
    return f'<a href="{href}" rel="nofollow ugc noreferrer">{url}</a>{text[len(url) :]}'
