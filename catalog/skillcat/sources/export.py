"""Writes skills out of a repository's commit into folders."""

import os
import posixpath
import shutil
import tempfile
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillcat.errors import CatalogError
from skillcat.skill import limits
from skillcat.skill.files import locate
from skillcat.skill.licence import LICENCE_FILE, licence_of_texts
from skillcat.skill.model import SKILL_FILE
from skillcat.sources.git import Repository, TreeEntry

_LINK, _EXECUTABLE = "120000", "100755"


class Snapshot:
    """One commit of a repository."""

    def __init__(self, repository: Repository, commit: str) -> None:
        self._repository = repository
        self.commit = commit
        self._tree = sorted(repository.tree(commit), key=lambda entry: entry.path)
        self._licence_files = [
            entry
            for entry in self._tree
            if entry.mode != _LINK and LICENCE_FILE.fullmatch(posixpath.basename(entry.path))
        ]
        self._sizes: dict[str, int] = {}

    def skill_paths(self) -> list[str]:
        parts = (posixpath.split(entry.path) for entry in self._tree)
        return sorted(
            {folder or "." for folder, name in parts if name.lower() == SKILL_FILE.lower()}
        )

    def fetch(self, paths: list[str]) -> None:
        wanted = [entry for path in paths for entry in self._under(path) + self._licences(path)]
        self._sizes = self._repository.fetch_blobs(wanted)

    def licence(self, path: str) -> str | None:
        """The nearest above a skill's folder."""
        entries = [e for e in self._licences(path) if self._sizes[e.blob] <= limits.MIB]
        return licence_of_texts(self._repository.read_blobs(entries)) if entries else None

    @contextmanager
    def exported(self, path: str, cache: Path) -> Iterator[Path]:
        """A fetched skill in a temporary folder, which the caller may move into place."""
        entries = self._under(path)
        sizes = [self._sizes[entry.blob] for entry in entries]
        if (
            len(sizes) > limits.MAX_FILES
            or max(sizes, default=0) > limits.MAX_FILE_BYTES
            or sum(sizes) > limits.MAX_TOTAL_BYTES
        ):
            raise CatalogError(f"{path} is past the limits on a skill's files and their size.")
        with tempfile.TemporaryDirectory(dir=cache, prefix="export-") as temporary:
            folder = Path(temporary, "skill")
            folder.mkdir()
            start = 0 if path == "." else len(path) + 1
            contents = zip(entries, self._repository.read_blobs(entries), strict=True)
            # Links come last, so that nothing is ever written through one.
            for entry, content in sorted(contents, key=lambda each: each[0].mode == _LINK):
                _write(folder, entry.path[start:], entry.mode, content)
            yield folder

    def _under(self, path: str) -> list[TreeEntry]:
        if path == ".":
            return self._tree
        # "0" is the character after "/".
        first, last = (bisect_left(self._tree, path + end, key=lambda e: e.path) for end in "/0")
        return self._tree[first:last]

    def _licences(self, path: str) -> list[TreeEntry]:
        while path not in ("", "."):
            path = posixpath.dirname(path)
            if found := [e for e in self._licence_files if posixpath.dirname(e.path) == path]:
                return found
        return []


def _write(folder: Path, path: str, mode: str, content: bytes) -> None:
    file = locate(folder, path)
    parts = path.replace("\\", "/").lower().split("/")
    inside = file.parent.resolve().is_relative_to(folder.resolve())
    if not inside or {"", ".", "..", ".git"} & set(parts):
        raise CatalogError(f"The source holds the unsafe path {path}.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if mode == _LINK:
            file.symlink_to(os.fsdecode(content))
        else:
            with file.open("xb") as opened:
                opened.write(content)
            file.chmod(0o755 if mode == _EXECUTABLE else 0o644)
    except (FileExistsError, ValueError):
        raise CatalogError(f"{path} cannot be written beside the skill's other files.") from None


def move_into_place(exported: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(destination):
        destination.rename(exported.with_name("replaced"))
    shutil.move(exported, destination)
