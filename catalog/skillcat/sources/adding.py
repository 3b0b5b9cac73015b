"""Works out which skills `add` pins, and at which ref."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.base.terminal import count, say, warn
from skillcat.formats.listing import Listing
from skillcat.skill.discover import find_skills
from skillcat.sources.address import clean_path
from skillcat.sources.choosing import Choice, is_within
from skillcat.sources.export import Snapshot
from skillcat.sources.git import Repository
from skillcat.sources.moves import moves_in
from skillcat.sources.offers import folder_offer, git_offer
from skillcat.sources.past import Past
from skillcat.sources.pin import Change, Pinner
from skillcat.sources.web_urls import GitAddress
from skillcat.store.versions import keep_versions

# Lists one skill. Each may fail without stopping the others.
Pin = Callable[[], Change]

DEFAULT_BRANCH = "HEAD"
_MOST_NOTES = 20


def pins_from_folder(pinner: Pinner, folder: Path, wanted: list[str], every: bool) -> list[Pin]:
    found = find_skills([folder, *(folder / p for p in wanted if (folder / p).is_dir())])
    for skipped, reason in dict(found.skipped).items():
        is_asked_for = any(skipped.is_relative_to(folder / path) for path in wanted or ["."])
        if every and is_asked_for and skipped not in found.skills:
            say(f"Did not search {skipped}: {reason}.")
    offer = folder_offer(folder, found, pinner.catalog, pinner.register)
    paths = _noted(offer.choose(wanted, every=every))
    if not folder.resolve().is_relative_to(pinner.catalog.root.resolve()):
        warn(f"{folder} is outside the catalog, so a clone will lack it. Keep it under skills/.")
    return [partial(pinner.pin_folder, folder / path) for path in paths]


class GitAddition:
    def __init__(self, pinner: Pinner, url: str, *, history: bool) -> None:
        self._pinner, self._history = pinner, history
        self._listed = pinner.register.from_repository(url)
        known = self._listed[0]["source"]["url"] if self._listed else url
        url = known if known.lower() == url.lower() else url
        self._repository = Repository(url, pinner.catalog.cache)

    def pins(
        self, address: GitAddress, ref: str | None, wanted: list[str], every: bool
    ) -> list[Pin]:
        """Where no ref is given, a listed skill stays on its own."""
        address = self._settled(address)
        wanted = wanted or ([clean_path(address.path)] if address.path else [])
        if ref := ref or address.ref:
            return self._at(None if ref == DEFAULT_BRANCH else ref, wanted, every)
        refs = self._refs_followed(wanted or ["."], every)
        for each in sorted(filter(None, set(refs.values()))):
            say(f"Keeping to {each}, as listed. For the default branch, pass --ref HEAD.")
        is_all_listed = all(any(is_within(path, each) for path in refs) for each in wanted)
        if is_all_listed and len(set(refs.values())) == 1:
            return self._at(next(iter(refs.values())), wanted, every)
        apart = {path: ref for path, ref in refs.items() if ref}
        rest = [path for path in wanted if path not in apart]
        pins = self._at(None, rest, every, apart) if rest or not wanted else []
        for each in sorted(set(apart.values())):
            try:
                pins += self._at(each, [path for path in apart if apart[path] == each], False)
            except CatalogError as error:
                pins.append(partial(_fail, error))
        return pins

    def _refs_followed(self, wanted: list[str], every: bool) -> dict[str, str | None]:
        """By path, of the listed skills that the command covers."""
        sources = (each["source"] for each in self._listed if self._is_in_place(each))
        refs = {source["path"]: source["ref"] for source in sources}
        return {
            path: ref
            for path, ref in refs.items()
            if path in wanted
            or any(is_within(path, each) for each in wanted if every or each not in refs)
        }

    def _is_in_place(self, listing: Listing) -> bool:
        return self._pinner.register.at(listing["source"]) is listing

    def _settled(self, address: GitAddress) -> GitAddress:
        """In tree/a/b/c, only the source knows whether the branch is a or a/b."""
        if address.ref and address.path:
            names, parts = self._repository.ref_names(), [address.ref, *address.path.split("/")]
            for length in range(len(parts), 1, -1):
                if (ref := "/".join(parts[:length])) in names:
                    return GitAddress(address.url, ref, "/".join(parts[length:]))
        return address

    def _at(
        self, ref: str | None, wanted: list[str], every: bool, but: Collection[str] = ()
    ) -> list[Pin]:
        pinner, repository = self._pinner, self._repository
        snapshot = Snapshot(repository, repository.fetch_ref(ref))
        # A skill that only another branch has is not one that moved.
        peers = {each["id"]: each for each in self._listed if each["source"]["ref"] == ref}
        moves = moves_in(repository, snapshot, [*peers.values()], pinner.register)
        moved = {path: peers[skill_id] for skill_id, path in moves.items()}
        listed = {each["source"]["path"] for each in self._listed} | set(filter(None, moved))
        choice = git_offer(snapshot, listed).choose(wanted, every=every)
        paths = [path for path in _noted(choice) if path not in but]
        for module in snapshot.submodules(".") if every else ():
            is_asked_for = any(is_within(module, each) for each in wanted or ["."])
            if is_asked_for and not any(is_within(module, path) for path in paths):
                say(f"Did not search {module}: it is a git submodule. Add its own repository.")
        snapshot.fetch(paths)
        for skill_id in moves:
            pinner.register.vacate(peers[skill_id])
        past = Past(repository, snapshot.commit, paths) if self._history else None

        def pin(path: str) -> Change:
            rows, versions = past.scored(path, pinner.catalog.scratch) if past else ([], [])
            change = pinner.pin_git(snapshot, ref, path, moved.get(path), rows)
            if past:
                keep_versions(pinner.catalog, change.listing, versions)
                say(f"The log has {count(len(rows), 'version')} of {change.listing['id']}.")
            return change

        return [partial(pin, path) for path in paths]


def _noted(choice: Choice) -> list[str]:
    for path, reason in list(choice.left_out.items())[:_MOST_NOTES]:
        say(f"Left out {path}: {reason}.")
    if (more := len(choice.left_out) - _MOST_NOTES) > 0:
        say(f"Left out {more:,} more.")
    if choice.left_out:
        say("To list a skill that was left out, name it with --path.")
    return choice.paths


def _fail(error: CatalogError) -> Change:
    raise error
