"""Whether the names that a skill takes from a kernel library exist, as a reader sees it."""

from typing import NamedTuple

from skillcat_site.documents.api import ApiCheck, MissingName
from skillcat_site.text import wording


class Missing(NamedTuple):
    name: str
    fate: str
    places: list[MissingName]


def summary(check: ApiCheck) -> str:
    uses = wording.count(check["uses"], "use")
    if not check["version"]:
        return f"{uses} of {check['library']}, not checked, since it could not be imported"
    library = f"{check['library']} {_short(check['version'])}"
    counts = {"unknown to": len(check["unknown"]), "removed from": len(check["removed"])}
    if fates := [f"{number:,} {fate}" for fate, number in counts.items() if number]:
        return f"{uses}, {wording.listed(fates)} {library}"
    return f"{uses}, {'all exist' if check['uses'] > 1 else 'which exists'} in {library}"


def missing(check: ApiCheck) -> list[Missing]:
    """Each name once, with all its places."""
    found: dict[str, Missing] = {}
    uses = (*check["unknown"], *check["removed"])
    for use in {(use["name"], use["file"], use["line"]): use for use in uses}.values():
        fate = f"was removed in {use['removed_in']}" if "removed_in" in use else "is unknown"
        found.setdefault(use["name"], Missing(use["name"], fate, [])).places.append(use)
    return list(found.values())


def lines(check: ApiCheck, most: int = 5) -> list[str]:
    """A sentence for each missing name, where there are no links to make."""
    sentences = []
    for name, fate, places in missing(check):
        at = [f"{place['file']}:{place['line']}" for place in places]
        more = [f"{len(at) - most:,} more"] * (len(at) > most)
        sentences.append(f"{name} {fate}, at {wording.listed([*at[:most], *more])}.")
    return sentences


def _short(version: str) -> str:
    return version.removesuffix(".0") if version.count(".") == 2 else version
