"""A site is written apart, and put in place only when it is whole."""

import io
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path


class Stage:
    """Paths are from the site's root, with forward slashes.

    They stay strings: a large site has so many that pathlib would double the time to write it.
    """

    def __init__(self, target: Path) -> None:
        self.target = target.resolve()
        # Beside the target, so that a rename can reach it.
        self._scratch = self.target.with_name(f".{self.target.name}.new")
        self.folder = self._scratch / "site"
        self._made: set[str] = set()
        # A checkout of the published branch, which MkDocs also leaves alone.
        self._kept = {".git"} if (self.target / ".git").exists() else set()
        self.discard()
        self.folder.mkdir(parents=True)

    def write(self, path: str, content: bytes) -> None:
        self._make(path.rpartition("/")[0])
        # A buffer would take three more system calls for each file.
        with io.FileIO(f"{self.folder}/{path}", "w") as file:
            rest = memoryview(content)
            while rest:
                rest = rest[file.write(rest) :]

    def _make(self, folder: str) -> None:
        if folder and folder not in self._made:
            self._make(folder.rpartition("/")[0])
            with suppress(FileExistsError):
                os.mkdir(f"{self.folder}/{folder}")  # noqa: PTH102
            self._made.add(folder)

    def keep(self, paths: Iterable[str]) -> None:
        """These files of the previous site stay where they are."""
        self._kept.update(paths)

    def commit(self) -> None:
        """Only renames, which are undone if one fails."""
        holders = set()
        for path in self._kept:
            while path and (path := path.rpartition("/")[0]) not in holders:
                holders.add(path)
        done: list[tuple[Path, Path]] = []
        try:
            for number, path in enumerate(list(self._replaced("", holders))):
                live, new = self.target / path, self.folder / path
                for source, destination in ((live, self._scratch / str(number)), (new, live)):
                    if os.path.lexists(source):
                        done.append((source, destination))
                        source.rename(destination)
        except BaseException:
            for source, destination in reversed(done):
                if not os.path.lexists(source):
                    destination.rename(source)
            raise

    def discard(self) -> None:
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _replaced(self, path: str, holders: set[str]) -> Iterator[str]:
        """The largest parts that hold no kept file. With none kept, that is the whole site."""
        if path not in holders:
            yield path
            return
        names = set(os.listdir(f"{self.target}/{path}"))  # noqa: PTH208
        if os.path.isdir(new := f"{self.folder}/{path}"):  # noqa: PTH112
            names.update(os.listdir(new))  # noqa: PTH208
        for name in names:
            if (inside := f"{path}/{name}" if path else name) not in self._kept:
                yield from self._replaced(inside, holders)
