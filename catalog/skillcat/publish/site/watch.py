"""Notices changes to the files that a site is built from."""

import time
from contextlib import suppress
from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.base.file_states import file_states
from skillcat.store import records
from skillcat.store.catalog import LISTINGS, Catalog
from skillcat_site.building.settings import own_folders

_PAUSE_S = 0.3


def sources(catalog: Catalog) -> list[Path]:
    """Not the whole catalog: a log kept there would set off one build after another."""
    usual = catalog.root / "skills"
    found = [
        usual,
        catalog.cache / "skills",
        catalog.root / LISTINGS,
        catalog.root / "catalog/stars",
    ]
    found += [catalog.config_file, *own_folders(catalog.config_file)]
    for skill_id in catalog.ids():
        with suppress(CatalogError):
            if skill_id.startswith(f"{catalog.owner}/"):
                folder = catalog.files_of(records.read_listing(catalog, skill_id))
                found += [] if folder.is_relative_to(usual) else [folder]
    return found


class Watch:
    """Polls, which also works on network disks and has no limit on the number of folders."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._sources = sources(catalog)
        self._seen = file_states(self._sources)
        self._next_look = 0.0

    def wait(self) -> None:
        """Until files have changed since the last look, and have then stood still."""
        while not self.has_changed():
            time.sleep(_PAUSE_S)

    def has_changed(self) -> bool:
        """Since the last look. If so, it first waits for them to stand still."""
        if (start := time.monotonic()) < self._next_look:
            return False
        if (found := file_states(self._sources)) == self._seen:
            # A large catalog takes long to look at, and must not keep a core busy.
            self._next_look = start + 5 * (time.monotonic() - start)
            return False
        while found != self._seen:
            time.sleep(_PAUSE_S)
            self._seen, found = found, file_states(self._sources)
        if (now := sources(self._catalog)) != self._sources:
            self._sources = now
            self._seen = file_states(self._sources)
        return True
