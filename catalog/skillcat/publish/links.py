"""Addresses of a source's files at a pinned commit."""

import hashlib
import posixpath
import re
from typing import NamedTuple
from urllib.parse import quote

from skillcat.formats.listing import Source
from skillcat_site.text.slugs import slug


class _Forge(NamedTuple):
    folder: str
    file: str
    # Rendered Markdown has no line anchors, so this also asks for the plain view.
    line: str
    compare: str


_FORGES = {
    "github.com": _Forge("tree", "blob", "?plain=1#L", "compare/{old}...{new}"),
    "gitlab.com": _Forge("-/tree", "-/blob", "?plain=1#L", "-/compare/{old}...{new}"),
    "codeberg.org": _Forge(
        "src/commit", "src/commit", "?display=source#L", "compare/{old}...{new}"
    ),
    "bitbucket.org": _Forge("src", "src", "#lines-", "branches/compare/{new}%0D{old}"),
}
_REMOTE = re.compile(
    r"(?:(?:https?|ssh|git)://)?(?:[^@/]+@)?(?P<host>[\w.-]+)(?::\d+/|[:/])"
    r"(?P<repository>[\w.-]+(?:/[\w.-]+?)+)(?:\.git)?/?"
)


class Links:
    """Each address is None unless the source is on a forge whose layout is known."""

    def __init__(self, source: Source) -> None:
        self._source = source
        remote = _REMOTE.fullmatch(source.get("url", ""))
        self._host = remote["host"].lower() if remote else ""
        self._forge = _FORGES.get(self._host)
        self.repository = remote["repository"] if remote and self._forge else None

    def repository_slug(self) -> str:
        """Always three parts, so that no repository's pages lie inside another's."""
        if self.repository:
            # The forges ignore case, and so do some disks.
            host, path = self._host, self.repository.lower()
        else:
            address = self._source["url"].rstrip("/").removesuffix(".git")
            host, path = self._host or "other", f"{address}/{re.split('[/:]', address)[-1]}"
        owner, _, name = path.rpartition("/")
        return "/".join(map(slug, (host, owner, name)))

    def at(self, commit: str, path: str) -> "Links":
        """Those of another version of the skill."""
        return Links(self._source | {"commit": commit, "path": path})

    def folder(self) -> str | None:
        return self._forge and self._address(self._forge.folder, "")

    def compare(self, earlier: str, file: str | None) -> str | None:
        """A forge compares whole commits. GitHub can at least open its page at one file."""
        if self._forge is None:
            return None
        view = self._forge.compare.format(old=earlier, new=self._source["commit"])
        if file and self._host == "github.com":
            path = self._inside(file).removeprefix("/").encode(errors="surrogateescape")
            view += f"#diff-{hashlib.sha256(path).hexdigest()}"
        return f"https://{self._host}/{self.repository}/{view}"

    def files_root(self) -> str | None:
        """A path from the repository's root goes after it."""
        if self._forge is None:
            return None
        return f"https://{self._host}/{self.repository}/{self._forge.file}/{self._source['commit']}"

    def file(self, path: str, line: int | None = None) -> str | None:
        if self._forge is None:
            return None
        address = self._address(self._forge.file, path)
        return f"{address}{self._forge.line}{line}" if line else address

    def _address(self, view: str, path: str) -> str:
        pinned = quote(self._source["commit"] + self._inside(path), errors="surrogateescape")
        return f"https://{self._host}/{self.repository}/{view}/{pinned}"

    def _inside(self, path: str) -> str:
        return posixpath.normpath(f"/{self._source['path']}/{path}").rstrip("/")
