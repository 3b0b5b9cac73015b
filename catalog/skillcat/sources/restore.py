"""Brings a catalog's files and listings back into agreement."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from skillcat.errors import CatalogError
from skillcat.report import report_on
from skillcat.sources.export import Snapshot
from skillcat.sources.git import Repository
from skillcat.sources.pin import Pinner, describe_change
from skillcat.store.catalog import Catalog
from skillcat.store.dossier import read_pinned_files
from skillcat.store.listing import file_listing, require_loadable
from skillcat.store.records import Record
from skillcat.terminal import complain, count, say, with_progress

_REPOSITORIES_AT_ONCE = 16


def restore(catalog: Catalog, *, update: bool) -> bool:
    """Whether every listing could be restored. One that cannot is left as it was."""
    pinner = Pinner(catalog)
    failed = set(pinner.broken)
    for error in pinner.broken.values():
        complain(str(error))

    @contextmanager
    def attempt(*listings: Record) -> Iterator[None]:
        try:
            yield
        except CatalogError as error:
            ids = [listing["id"] for listing in listings]
            complain(f"{ids[0] if len(ids) == 1 else count(len(ids), 'skill')}: {error}")
            failed.update(ids)

    def tell(listing: Record, before: Record | None) -> None:
        if listing != before:
            say(describe_change(listing, before))

    to_fetch: dict[str, list[Record]] = {}
    for listing in with_progress(list(pinner.listings.values()), len(pinner.listings), "Checking"):
        source = listing["source"]
        with attempt(listing):
            if not update and (skill := read_pinned_files(catalog, listing)):
                require_loadable(report := report_on(skill), source["path"])
                licence = listing["license"]
                tell(
                    file_listing(catalog, listing["id"], source, report, licence, listing), listing
                )
            elif source["type"] == "git":
                to_fetch.setdefault(source["url"], []).append(listing)
            elif not catalog.files_of(listing).is_dir():
                raise CatalogError(f"its folder {source['path']} is missing.")
            elif update:
                tell(*pinner.pin_folder(catalog.files_of(listing)))
            else:
                raise CatalogError(
                    "its folder has changed. Run `catalog sync --update` to re-pin it."
                )

    with ThreadPoolExecutor(_REPOSITORIES_AT_ONCE) as pool:
        fetches = {u: pool.submit(_fetch, catalog, u, each, update) for u, each in to_fetch.items()}
        for url, listings in with_progress(to_fetch.items(), len(to_fetch), "Fetching"):
            with attempt(*listings):
                for listing, snapshot in zip(listings, fetches[url].result(), strict=True):
                    ref, path = listing["source"]["ref"], listing["source"]["path"]
                    with attempt(listing):
                        if path not in snapshot.skill_paths():
                            raise CatalogError(
                                f"{snapshot.commit[:12]} has no skill at {path}, so its pin stays. "
                                f"To unlist it, delete {catalog.records_of(listing['id'])}."
                            )
                        digest = None if update else listing["digest"]
                        tell(*pinner.pin_git(snapshot, url, ref, path, digest))

    total = len({*pinner.listings, *pinner.broken})
    say(f"{total - len(failed):,} of {count(total, 'skill')} in sync.")
    return not failed


def _fetch(catalog: Catalog, url: str, listings: list[Record], update: bool) -> list[Snapshot]:
    """Each listing's commit, with its files fetched."""
    repository = Repository(url, catalog.cache)
    wanted = [listing["source"]["ref" if update else "commit"] for listing in listings]
    snapshots = {}
    for each in dict.fromkeys(wanted):
        snapshots[each] = Snapshot(repository, repository.fetch_ref(each) if update else each)
        pairs = zip(listings, wanted, strict=True)
        snapshots[each].fetch([listing["source"]["path"] for listing, w in pairs if w == each])
    return [snapshots[each] for each in wanted]
