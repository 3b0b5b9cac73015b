"""Where a catalog keeps things, and its settings."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from skillcat.errors import CatalogError, UsageError

CONFIG_FILE = "mkdocs.yml"
LISTINGS = "catalog/listings"
ID_PART = re.compile(r"[A-Za-z0-9_][A-Za-z0-9._-]{0,99}")


@dataclass(frozen=True)
class Catalog:
    root: Path
    # The OWNER in the ids of its own skills.
    owner: str
    site_url: str | None

    @property
    def config_file(self) -> Path:
        return self.root / CONFIG_FILE

    @property
    def cache(self) -> Path:
        """Third-party text lives only here, where git ignores it."""
        return self.root / ".cache"

    def records_of(self, skill_id: str) -> Path:
        return self.root / LISTINGS / skill_id

    def ids(self) -> list[str]:
        folders = (self.root / LISTINGS).glob("*/*/")
        return sorted(f"{f.parent.name}/{f.name}" for f in folders if any(f.glob("[!.]*")))

    def files_of(self, listing: Mapping[str, Any]) -> Path:
        source = listing["source"]
        if source["type"] == "folder":
            return self.root / str(source["path"])
        return self.cache / "skills" / str(listing["id"])

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time changes a catalog."""
        from filelock import FileLock

        self.cache.mkdir(exist_ok=True)
        with FileLock(self.cache / "lock"):
            yield


def find_catalog() -> Catalog | None:
    """The catalog in the current folder. Any other MkDocs project is not one."""
    file = Path(CONFIG_FILE)
    if not file.is_file():
        return None
    try:
        # The base loader passes over MkDocs' own tags, such as !ENV.
        config = yaml.load(file.read_text(encoding="utf-8-sig"), yaml.BaseLoader)
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise CatalogError(f"{file} cannot be read: {' '.join(str(error).split())}") from None
    extra = config.get("extra") if isinstance(config, dict) else None
    if not isinstance(extra, dict) or "catalog" not in extra:
        return None
    owner = extra["catalog"].get("owner") if isinstance(extra["catalog"], dict) else None
    if not isinstance(owner, str) or not ID_PART.fullmatch(owner):
        raise CatalogError(f"{file}: set extra.catalog.owner to a name such as `my-team`.")
    url = config.get("site_url")
    return Catalog(Path(), owner, url if isinstance(url, str) and "://" in url else None)


def open_catalog() -> Catalog:
    if catalog := find_catalog():
        return catalog
    raise UsageError(
        f"There is no catalog in this folder: no {CONFIG_FILE} with `extra.catalog`. "
        "Change to a catalog's folder, or start one with `catalog init DIR`."
    )


def as_id_part(text: str) -> str:
    """The text made safe for a path and a URL; empty if nothing is left."""
    return re.sub(r"[^A-Za-z0-9._-]+", "-", text)[:100].strip("-.")
