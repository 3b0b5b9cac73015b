"""A page that the catalog writes, and Material's frame around it."""

import re
from dataclasses import dataclass, field
from html import escape

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils.templates import TemplateContext

from skillcat_site.text.escape import visible

MARKDOWN_FILE = "page.md"
FEED = "feed.xml"

# Deeper than any address in a theme's own text, so that its way up to the root can be told apart.
_DEPTH = 9
_ROOT = "/".join([".."] * _DEPTH)
_SLOT = re.compile(r"\0(title|description|url|head|html)\0", re.IGNORECASE)
_DESCRIPTION_LENGTH = 300
# As a page starts, Material takes each alternate for a translation, and asks for its sitemap.
_HIDE_ALTERNATES = (
    '<script>for(const l of document.querySelectorAll("link[rel=alternate][type]"))'
    '{l.rel="";addEventListener("load",()=>l.rel="alternate")}</script>'
)


@dataclass(frozen=True)
class Page:
    # From the site's root: empty, or ending with a slash.
    path: str
    title: str
    description: str
    html: str
    markdown: str | None = None


def way_up(path: str) -> str:
    """From a page to the site's root."""
    return "../" * path.count("/") or "./"


@dataclass(frozen=True)
class Identity:
    """What mkdocs.yml says of the site."""

    name: str
    description: str
    url: str
    # Where people send listings and disputes.
    repository: str | None
    # For link previews, from the site's root.
    image: str
    # The commands that install skillcat, if they are known.
    setup: str | None = None

    def head(self, page: Page) -> str:
        """Tags for link previews, feed readers and agents."""
        properties = {
            "type": "website",
            "site_name": self.name,
            "title": page.title,
            "description": _brief(page.description),
            "url": self.url + page.path,
            "image": self.url + self.image,
        }
        tags = [f'<meta property="og:{k}" content="{_text(v)}">' for k, v in properties.items()]
        tags.append('<meta name="twitter:card" content="summary">')
        feed = way_up(page.path) + FEED
        tags.append(f'<link rel="alternate" type="application/atom+xml" href="{feed}">')
        if page.markdown is not None:
            tags.append(f'<link rel="alternate" type="text/markdown" href="{MARKDOWN_FILE}">')
        return "\n".join([*tags, _HIDE_ALTERNATES])


@dataclass(frozen=True)
class Frame:
    """The theme's page, rendered once with slots. No template engine sees what fills them."""

    text: str
    site: Identity
    _by_depth: dict[int, list[str]] = field(default_factory=dict)

    def around(self, page: Page) -> bytes:
        if (depth := page.path.count("/")) not in self._by_depth:
            moved = self.text.replace(f"{_ROOT}/", "../" * depth)
            self._by_depth[depth] = _SLOT.split(moved.replace(_ROOT, way_up(page.path)[:-1]))
        values = {
            "title": _text(page.title),
            "description": _text(_brief(page.description)),
            "url": _text(self.site.url + page.path),
            "head": self.site.head(page),
            "html": page.html,
        }
        parts = self._by_depth[depth].copy()
        parts[1::2] = [values[name.lower()] for name in parts[1::2]]
        return "".join(parts).encode("utf-8", "xmlcharrefreplace")


def make_frame(
    theme: Environment, context: TemplateContext, config: MkDocsConfig, site: Identity
) -> Frame:
    """The navigation marks whichever page MkDocs is building at the time."""
    file = File.generated(config, "_/" * _DEPTH + "index.md", content="")
    page = MkDocsPage("\0title\0", file, config)
    page.meta = {name: f"\0{name}\0" for name in ("title", "description", "html")}
    page.meta["hide"] = ["navigation", "toc"]
    page.canonical_url = "\0url\0"
    # Material's skip link leads to the first entry.
    page.toc = TableOfContents([AnchorLink("", "sc-content", 1)])
    values = {**context, "page": page, "base_url": _ROOT}
    text = theme.get_template("catalog.html").render(values)
    # Indentation would be half of every page's frame.
    return Frame(with_head(re.sub(r"\n\s+", "\n", text), "\0head\0"), site)


def with_head(html: str, tags: str) -> str:
    """Not through a block of the theme, which the operator's own templates may replace."""
    return html.replace("</head>", f"{tags}\n</head>", 1)


def _brief(description: str) -> str:
    return " ".join(description.split())[:_DESCRIPTION_LENGTH]


def _text(text: str) -> str:
    return escape(visible(text))
