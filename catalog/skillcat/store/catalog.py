"""Where a catalog keeps things, and its settings."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import say
from skillcat.formats.names import ID_PART
from skillcat.store.signing_roots import SETTING, read_signing_roots

if TYPE_CHECKING:
    from skillcat.formats.listing import Listing

CONFIG_FILE = "mkdocs.yml"
LISTINGS = "catalog/listings"
_MAX_DEPTH = 64

# The caches whose locks this process holds.
_held: set[Path] = set()


@dataclass(frozen=True)
class Catalog:
    root: Path
    # The OWNER in the ids of its own skills.
    owner: str
    # As the settings give it, which may be empty or no address.
    site_url: str | None
    signing_roots: frozenset[str] = frozenset()
    repo_url: str | None = None

    @property
    def config_file(self) -> Path:
        return self.root / CONFIG_FILE

    @property
    def cache(self) -> Path:
        """Third-party text lives only here, where git ignores it."""
        return self.root / ".cache"

    @property
    def scratch(self) -> Path:
        """For whoever holds the lock; emptied when it is taken."""
        return self.cache / "scratch"

    def records_of(self, skill_id: str) -> Path:
        return self.root.joinpath(f"{LISTINGS}/{skill_id}")

    def path_to(self, folder: Path) -> str:
        """As a listing names a folder source."""
        return Path(os.path.relpath(folder.resolve(), self.root.resolve())).as_posix()

    def ids(self) -> list[str]:
        folders = (self.root / LISTINGS).glob("*/*/")
        return sorted(f"{f.parent.name}/{f.name}" for f in folders if _holds_records(f))

    def files_of(self, listing: Listing) -> Path:
        source = listing["source"]
        if source["type"] == "folder":
            return self.root / source["path"]
        return self.cache / "skills" / listing["id"]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time changes a catalog. That one may take the lock again."""
        from filelock import FileLock, Timeout

        if (cache := self.cache.absolute()) in _held:
            yield
            return
        self.cache.mkdir(exist_ok=True)
        lock = FileLock(self.cache / "lock")
        try:
            lock.acquire(timeout=2)
        except Timeout:
            say("Waiting for another command in this catalog to finish.")
            lock.acquire()
        try:
            _held.add(cache)
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(exist_ok=True)
            yield
        finally:
            _held.discard(cache)
            lock.release()


def _holds_records(folder: Path) -> bool:
    return any(not name.startswith(".") for name in os.listdir(folder))  # noqa: PTH208


class _Loader(yaml.BaseLoader):
    """Reads every value as text, and passes over each of MkDocs' own tags but !ENV."""

    def construct_env(self, node: yaml.Node) -> object:
        """`!ENV NAME`, or `!ENV [NAME, …, DEFAULT]`."""
        parts = node.value if isinstance(node, yaml.SequenceNode) else [node]
        names = [part.value for part in parts if isinstance(part, yaml.ScalarNode)]
        default = names.pop() if len(names) == len(parts) > 1 else ""
        return next((os.environ[name] for name in names if name in os.environ), default)


_Loader.add_constructor("!ENV", _Loader.construct_env)


def find_catalog() -> Catalog | None:
    """The catalog in the current folder. Any other MkDocs project is not one."""
    file = Path(CONFIG_FILE)
    if not file.is_file():
        return None
    try:
        text = file.read_text(encoding="utf-8-sig")
        if re.search(r"^<{7} ", text, re.MULTILINE):
            raise CatalogError(f"{file} holds a merge conflict. Resolve it.")
        _refuse_deep_nesting(file, text)
        config = yaml.load(text, _Loader)
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise CatalogError(f"{file} cannot be read: {cause}") from None
    extra = config.get("extra") if isinstance(config, dict) else None
    if not isinstance(extra, dict) or "catalog" not in extra:
        return None
    owner = extra["catalog"].get("owner") if isinstance(extra["catalog"], dict) else None
    if not isinstance(owner, str) or not ID_PART.fullmatch(owner):
        raise CatalogError(f"{file}: set extra.catalog.owner to a name such as `my-team`.")
    site_url, repo_url = (_address(name, config, file) for name in ("site_url", "repo_url"))
    roots = read_signing_roots(extra["catalog"].get(SETTING), file)
    return Catalog(Path(), owner, site_url, roots, repo_url)


def _address(name: str, config: dict[str, object], file: Path) -> str | None:
    if name not in config and "INHERIT" in config:
        # It imports MkDocs, which is slow.
        from skillcat_site.building.settings import inherited

        config = inherited(file)
    value = config.get(name)
    return None if value in (None, "null", "~") else str(value).strip()


def _refuse_deep_nesting(file: Path, text: str) -> None:
    """Building the values recurses, and in the loader that MkDocs uses it can crash."""
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise CatalogError(f"{file}:{line}: it nests over {_MAX_DEPTH} deep. Flatten it.")


def open_catalog() -> Catalog:
    if catalog := find_catalog():
        return catalog
    if above := next((each for each in Path.cwd().parents if (each / LISTINGS).is_dir()), None):
        raise UsageError(f"Run this in the catalog's own folder, which is {above}.")
    raise UsageError(
        f"There is no catalog in this folder: no {CONFIG_FILE} with `extra.catalog`. "
        "Change to a catalog's folder, or start one with `catalog init DIR`."
    )
