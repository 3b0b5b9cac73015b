"""Turns a skill's uses of the kernel libraries, and what a machine has of them, into evidence."""

from collections.abc import Mapping, Sequence

from skillcat_validators.backends.libraries import LIBRARIES, Library
from skillcat_validators.model.api import ApiCheck, ApiUse, InstalledApi, MissingName
from skillcat_validators.model.run import Entry, Run

_NOTE = " It uses `"
_NAMES_IN_A_REASON = 3


def with_api(run: Run, uses: Sequence[ApiUse], installed: Mapping[str, InstalledApi]) -> Run:
    """The run with its `api`, and with each excerpt's missing names in its reason."""
    checks = [
        _check(library, own, installed.get(library.name))
        for library in LIBRARIES
        if (own := [use for use in uses if use.library == library.name])
    ]
    return {**run, "examples": [_noted(entry, checks) for entry in run["examples"]], "api": checks}


def _check(library: Library, uses: Sequence[ApiUse], installed: InstalledApi | None) -> ApiCheck:
    check = ApiCheck(library=library.name, version=None, uses=len(uses), unknown=[], removed=[])
    if installed is None:
        return check
    check["version"] = installed.version
    for use in uses:
        absent = installed.lacks.get(use.dotted)
        name = library.spell(absent or use.dotted)
        missing = MissingName(name=name, file=use.file, line=use.line, source=use.source)
        if release := library.removed_in(absent or use.dotted, installed.version):
            check["removed"].append({**missing, "removed_in": release})
        elif absent:
            check["unknown"].append(missing)
    return check


def _noted(entry: Entry, checks: Sequence[ApiCheck]) -> Entry:
    if entry["status"] != "fragment":
        return entry
    notes = dict.fromkeys(
        f"{_NOTE}{missing['name']}`, which {_fate(check, missing)}."
        for check in checks
        for missing in (*check["unknown"], *check["removed"])
        if missing["source"] == entry["source"]
    )
    # An entry that is reused from an earlier run has that run's notes.
    reason = entry.get("reason", "").partition(_NOTE)[0]
    return {**entry, "reason": reason + "".join(list(notes)[:_NAMES_IN_A_REASON])}


def _fate(check: ApiCheck, missing: MissingName) -> str:
    if "removed_in" in missing:
        return f"{check['library']} {missing['removed_in']} removed"
    return f"is unknown to {check['library']} {check['version']}"
