"""Brings each listing into agreement with its pin, or moves the pin to what the source has now."""

import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial

from skillcat.analysis.risk.rules import RULES_VERSION
from skillcat.base.errors import CatalogError
from skillcat.base.terminal import complain, count, say, warn, with_progress
from skillcat.formats.listing import Listing
from skillcat.skill.discover import find_skills, is_skill
from skillcat.skill.model import Skill, read_skill
from skillcat.sources.changes import is_news, tell
from skillcat.sources.export import Snapshot
from skillcat.sources.git import GitError, Repository
from skillcat.sources.moves import moves_in
from skillcat.sources.newcomers import announce, newcomers
from skillcat.sources.pin import Change, Pinner
from skillcat.sources.process import stop_every_git
from skillcat.sources.recovery import Recovery
from skillcat.store.catalog import Catalog
from skillcat.store.history import ends_with, read_history
from skillcat.store.listed_skill import has_pinned_files, listed_signature, read_pinned_files
from skillcat.store.notices import read_notices

# More than most catalogs have, so that those which do not answer keep no other waiting.
_REPOSITORIES_AT_ONCE = 64
_PAUSE_SECONDS = 0.3

# What is left to do for a listing once the network has answered.
Step = Callable[[], Change | None]
# Asks one repository for what its listings need, and gives a step for each by its id.
Fetch = Callable[[str, list[Listing]], Mapping[str, Step]]


class Sync:
    """A listing that fails is left as it was, and stops no other."""

    def __init__(self, catalog: Catalog, meanwhile: Callable[[], None] = lambda: None) -> None:
        """`meanwhile` is called now and then while only the network is at work."""
        self._meanwhile = meanwhile
        self._catalog, self._pinner = catalog, Pinner(catalog)
        self.register = self._pinner.register
        self._failed = set(self.register.broken)
        self._is_optional = False
        self._announcements: list[str] = []

    def run(self, *, update: bool) -> bool:
        for error in self.register.broken.values():
            complain(str(error))
        if update:
            self._score_pins_again()
        listings = list(self.register.listings.values())
        self._sync(listings, update)
        self._complete_histories()

        total = len(listings) + len(self.register.broken)
        gone = sum("unavailable" in each for each in self.register.listings.values())
        summary = f"{total - len(self._failed):,} of {count(total, 'skill')} in sync"
        say(summary + f", {gone:,} of them unavailable" * bool(gone) + ".")
        return not self._failed

    def _score_pins_again(self) -> None:
        """Before any pin moves, so that a history keeps new rules apart from a new version.

        Where the pinned files are gone, one row has to stand for both.
        """
        listings = self.register.listings.values()
        outdated = [each for each in listings if each["risk"]["rules"] != RULES_VERSION]
        self._is_optional = True
        self._sync(outdated, update=False)
        self._is_optional = False

    def _complete_histories(self) -> None:
        recovery, to_fetch = Recovery(self._catalog), dict[str, list[Listing]]()
        self._is_optional = True
        for skill_id, listing in self.register.listings.items():
            with self._attempt([listing]):
                if skill_id not in self._failed and recovery.recover_here(listing):
                    to_fetch.setdefault(listing["source"]["url"], []).append(listing)
        self._fetch_all(to_fetch, recovery.fetch)
        self._is_optional = False
        if done := len(recovery.completed):
            say(f"Recorded what the earlier versions of {count(done, 'skill')} held.")

    def _sync(self, listings: list[Listing], update: bool) -> None:
        to_fetch: dict[str, list[Listing]] = {}
        for listing in with_progress(listings, len(listings), "Checking"):
            with self._attempt([listing]):
                if step := self._update_here(listing) if update else self._restore_here(listing):
                    self._take(step)
                else:
                    to_fetch.setdefault(listing["source"]["url"], []).append(listing)
        self._fetch_all(to_fetch, partial(self._fetch, update=update))
        for announcement in sorted(self._announcements):
            say(announcement)

    def _restore_here(self, listing: Listing) -> Step | None:
        source = listing["source"]
        skill = read_pinned_files(self._catalog, listing)
        notices = read_notices(self._catalog, listing)
        is_whole = skill and (source["type"] == "folder" or _run_bits_agree(skill, listing))
        if skill and is_whole and notices is not None:
            return partial(self._pinner.file, self._pinner.reworked(skill, listing, notices))
        if source["type"] == "git":
            return None
        if "unavailable" in listing and not is_skill(self._catalog.files_of(listing)):
            return partial(Change, listing, listing)
        cause = "has changed" if self._catalog.files_of(listing).is_dir() else "is missing"
        raise CatalogError(f"Its folder {source['path']} {cause}. Run `catalog sync --update`.")

    def _update_here(self, listing: Listing) -> Step | None:
        if listing["source"]["type"] == "git":
            return None
        if self._is_settled(listing):
            return partial(self._pinner.mark_checked, listing, available=True)
        folder = self._catalog.files_of(listing)
        if is_skill(folder):
            return partial(self._pinner.pin_folder, folder, listing)
        homes = [each for each in (folder.parent, self._catalog.root / "skills") if each.is_dir()]
        for other in find_skills(homes).skills:
            is_listed = self.register.at({"type": "folder", "path": self._catalog.path_to(other)})
            if not is_listed and read_skill(other).name == listing["name"]:
                return partial(self._pinner.pin_folder, other, listing)
        return partial(self._pinner.mark_checked, listing, available=False)

    def _is_settled(self, listing: Listing) -> bool:
        """Its files are here, and scoring them again could give nothing new."""
        return (
            listing["risk"]["rules"] == RULES_VERSION
            and has_pinned_files(self._catalog, listing)
            and ends_with(read_history(self._catalog, listing["id"]), listing)
            and read_notices(self._catalog, listing) is not None
            and self._has_current_signature(listing)
        )

    def _has_current_signature(self, listing: Listing) -> bool:
        recorded = listing.get("signature")
        is_signed = recorded is not None and recorded["status"] != "none"
        skill = read_pinned_files(self._catalog, listing) if is_signed else None
        return recorded == listed_signature(self._catalog, listing, skill)

    def _fetch_all(self, to_fetch: dict[str, list[Listing]], fetch: Fetch) -> None:
        """Each repository is dealt with as soon as it has answered."""
        with ThreadPoolExecutor(_REPOSITORIES_AT_ONCE) as pool:
            try:
                pending = {pool.submit(fetch, url, each): each for url, each in to_fetch.items()}
                while pending:
                    answered = wait(pending, _PAUSE_SECONDS, FIRST_COMPLETED).done
                    for future in [each for each in pending if each in answered]:
                        with self._attempt(listings := pending.pop(future)):
                            steps = future.result()
                            for listing in with_progress(listings, len(listings), "Syncing"):
                                with self._attempt([listing]):
                                    self._take(steps[listing["id"]])
                    if not answered:
                        self._meanwhile()
            except BaseException:
                stop_every_git()
                raise

    def _fetch(self, url: str, listings: list[Listing], update: bool) -> dict[str, Step]:
        """Runs beside other fetches, so it changes no record."""
        repository, groups = Repository(url, self._catalog.cache), dict[str | None, list[Listing]]()
        for listing in listings:
            source = listing["source"]
            groups.setdefault(source["ref"] if update else source["commit"], []).append(listing)
        try:
            commits = dict(zip(groups, repository.fetch_refs(list(groups)), strict=True))
        except GitError:
            if len(groups) == 1 or not repository.has_answered:
                raise
            # One deleted branch fails the whole request, so ask for each by itself.
            commits = {}
        steps: dict[str, Step] = {}
        for ref, group in groups.items():
            try:
                snapshot = Snapshot(repository, commits.get(ref) or repository.fetch_ref(ref))
                plan = self._updates if update else self._restorations
                steps |= plan(repository, snapshot, group)
            except GitError as error:
                steps |= {listing["id"]: partial(_fail, error) for listing in group}
        return steps

    def _restorations(
        self, _: Repository, snapshot: Snapshot, listings: list[Listing]
    ) -> dict[str, Step]:
        snapshot.fetch([listing["source"]["path"] for listing in listings])
        return {each["id"]: partial(self._pinner.restore_git, snapshot, each) for each in listings}

    def _updates(
        self, repository: Repository, snapshot: Snapshot, listings: list[Listing]
    ) -> dict[str, Step]:
        pinner, steps, paths = self._pinner, dict[str, Step](), dict[str, str | None]()
        for listing in listings:
            if listing["source"]["commit"] == snapshot.commit and self._is_settled(listing):
                steps[listing["id"]] = partial(pinner.mark_checked, listing, available=True)
            else:
                paths[listing["id"]] = listing["source"]["path"]
        if not paths:
            return steps
        paths |= moves_in(repository, snapshot, listings, self.register)
        present = set(snapshot.skill_paths())
        self._note_newcomers(repository, snapshot, listings, set(filter(None, paths.values())))
        snapshot.fetch([path for path in paths.values() if path and path in present])
        for listing in listings:
            path, ref = paths.get(listing["id"]), listing["source"]["ref"]
            if path and path in present:
                steps[listing["id"]] = partial(pinner.pin_git, snapshot, ref, path, listing)
            elif listing["id"] in paths:
                steps[listing["id"]] = partial(pinner.mark_checked, listing, available=False)
        return steps

    def _note_newcomers(
        self, repository: Repository, snapshot: Snapshot, listings: list[Listing], taken: set[str]
    ) -> None:
        url, sources = repository.url, [listing["source"] for listing in listings]
        pinned = {source["commit"] for source in sources}
        if snapshot.commit not in pinned:
            listed = taken | {
                path
                for path in snapshot.skill_paths()
                if self.register.at({"type": "git", "url": url, "path": path})
            }
            if new := newcomers(repository, snapshot, pinned, listed):
                self._announcements.append(announce(url, sources[0]["ref"], new))

    def _take(self, step: Step) -> None:
        if (change := step()) and is_news(change):
            tell(change)

    @contextmanager
    def _attempt(self, listings: list[Listing]) -> Iterator[None]:
        try:
            yield
        except CatalogError as error:
            if self._is_optional:
                return
            ids = [listing["id"] for listing in listings]
            message = f"{ids[0] if len(ids) == 1 else count(len(ids), 'skill')}: {error}"
            # A source need not keep the files of a skill that it has dropped.
            if isinstance(error, GitError) and all("unavailable" in each for each in listings):
                warn(message)
            else:
                complain(message)
                self._failed.update(ids)


def _run_bits_agree(skill: Skill, listing: Listing) -> bool:
    """Where they do not, only the commit can say which is right. Windows keeps none."""
    files = [file.as_record() for file in skill.files.values()]
    return sys.platform == "win32" or files == listing["files"]


def _fail(error: CatalogError) -> Change:
    raise error
