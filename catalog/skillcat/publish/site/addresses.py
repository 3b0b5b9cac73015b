"""The addresses of a catalog's site and of its repository."""

import re
from urllib.parse import quote

from skillcat.base.errors import UsageError
from skillcat.base.terminal import warn
from skillcat.store.catalog import CONFIG_FILE, Catalog

_WEB_ADDRESS = re.compile(
    r"(?P<origin>https?://(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d+)?)(?P<path>/[^?#]*)?"
)
_REMOTE = re.compile(
    r"(?P<scheme>https?)://(?:[^/]*@)?(?P<site>[\w.-]+(?::\d+)?)/(?P<path>[^?#]+)"
    r"|(?:ssh://(?:[^/@]+@)?|[\w.-]+@)(?P<host>[\w.-]+)(?::\d+/|:/?|/)(?P<inside>[^?#]+)"
)


def normalise_url(site_url: str, what: str = "The site URL") -> str:
    """With a final slash, and nothing that would end a Markdown link."""
    if not (parts := _WEB_ADDRESS.fullmatch(site_url)):
        raise UsageError(
            f"{what} {site_url!r} is not a plain http or https address. "
            "Give one such as https://example.org/catalog/."
        )
    path = (parts["path"] or "").removesuffix("/index.html")
    return parts["origin"] + quote(path, safe="/%", errors="surrogateescape").rstrip("/") + "/"


def site_url_of(catalog: Catalog) -> str | None:
    if catalog.site_url == "":
        warn(f"site_url in {CONFIG_FILE} is empty, or names a variable that is not set.")
    return normalise_url(catalog.site_url, f"{CONFIG_FILE}: site_url") if catalog.site_url else None


def repository_page(remote: str) -> str | None:
    """The web address of a repository that is named as git would clone it, with no login."""
    if not (parts := _REMOTE.fullmatch(remote.strip())):
        return None
    path = (parts["path"] or parts["inside"]).rstrip("/").removesuffix(".git")
    origin = f"{parts['scheme'] or 'https'}://{parts['site'] or parts['host']}"
    return f"{origin}/{quote(path, safe='/%~', errors='surrogateescape')}"


def typed_repository(remote: str) -> str:
    if page := repository_page(remote):
        return page
    raise UsageError(
        f"{remote} is not a repository's address. Give one such as https://github.com/OWNER/REPO."
    )
