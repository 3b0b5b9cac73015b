"""Takes stock of the skills in the home folder or a project."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.base.terminal import warn
from skillcat.formats.inventory import Edit, InstalledSkill, State
from skillcat.formats.receipt import Receipt, name_of
from skillcat.install import links
from skillcat.install.adoption import predates_lock
from skillcat.install.catalogs import Catalogs
from skillcat.install.edits import edits_of
from skillcat.install.installed import installed_names, receipt_of
from skillcat.install.lock_file import read_lock
from skillcat.install.locking import as_receipt
from skillcat.install.manifest import as_manifest, is_same_version
from skillcat.install.scope import LOCK_FILE, Scope
from skillcat.install.scripts import line_ending_warnings, wrong_run_bits
from skillcat.skill.agents import AGENTS

_RESTORE = "Run `catalog install --project`."


def take_stock(scope: Scope) -> list[InstalledSkill]:
    """From the disk alone."""
    names = installed_names(scope)
    return [*(_examined(scope, name) for name in names), *_foreign(scope, names)]


def add_news(scope: Scope, skills: list[InstalledSkill], catalogs: Catalogs) -> None:
    """What each one's catalog lists now."""
    told = set()
    for skill in (each for each in skills if "id" in each):
        skill["upstream"] = "unknown"
        try:
            origin = catalogs.open(skill["catalog"])
            row = origin.row(skill["id"])
            is_listed = row is not None and row.get("digest") == skill["digest"]
            if is_listed and (receipt := receipt_of(scope, skill["name"])):
                # Only the skill's own document has the run bits.
                is_listed = is_same_version(receipt, origin.document(skill["id"]))
        except CatalogError as error:
            if str(error) not in told:
                warn(f"Newer versions are not known. {error}")
            told.add(str(error))
            continue
        if row is None:
            skill["upstream"] = "unlisted"
        elif is_listed:
            skill["upstream"] = "unavailable" if row.get("unavailable") else "current"
            skill["kernels"] = row.get("kernels")
        elif "digest" in row:
            skill["upstream"], skill["listed_digest"] = "newer", row["digest"]


def _examined(scope: Scope, name: str) -> InstalledSkill:
    skill = _unknown(scope.skills / name, "unreadable")
    try:
        receipt, row = receipt_of(scope, name), read_lock(scope).get(name)
        if receipt is None:
            return skill
        # Whoever can change a skill can change the receipt beside it, so the lock file decides.
        expected = as_receipt(scope, row) if row else receipt
        edits, manifest = edits_of(scope, name, expected), as_manifest(expected["files"])
        is_outdated = not is_same_version(receipt, expected) and not edits_of(scope, name, receipt)
        lost: dict[str, Edit] = {}
        warnings = list(_absent_links(scope, expected, is_locked=row is not None))
        if is_outdated:
            # What differs is the author's doing, and would read as the user's.
            edits = {}
        elif not edits:
            wrong = wrong_run_bits(scope, name, manifest)
            lost = {file.path: "non-executable" for file in wrong if file.executable}
            warnings += line_ending_warnings(scope.skills / name, manifest)
        edits |= _replaced_links(scope, expected)
    except (CatalogError, OSError) as error:
        return skill | {"problem": str(error)}
    skill |= {
        "state": "intact",
        "edits": edits | lost,
        "id": receipt["id"],
        "commit": receipt["commit"],
        "digest": receipt["digest"],
        "score": receipt["score"],
        "band": receipt["band"],
        "catalog": receipt["catalog"],
    }
    if "kernels" in receipt:
        skill["kernels"] = receipt["kernels"]
    if scope.is_project and not row and not predates_lock(receipt):
        problem = f"{LOCK_FILE} does not name it. {_RESTORE}"
        if not os.path.lexists(scope.lock_file):
            problem = f"There is no {LOCK_FILE}. `catalog install --project` starts one with it."
        return skill | {"state": "unlocked", "problem": problem}
    if not os.path.lexists(scope.skills / name):
        advice = _RESTORE if row else "Install it again, or uninstall it."
        return skill | {"state": "missing", "problem": f"Its folder is not there. {advice}"}
    if warnings:
        skill["warnings"] = warnings
    if is_outdated:
        return skill | {
            "state": "outdated",
            "problem": f"{LOCK_FILE} has another version. {_RESTORE}",
        }
    repair = "install --project" if row else f"update {name}" + " --project" * scope.is_project
    if edits:
        advice = f"`catalog {repair} --force` puts the files back, and keeps your copy."
        return skill | {"state": "edited", "problem": f"It differs from what was checked. {advice}"}
    if lost:
        problem = f"A run bit was removed. `catalog {repair}` puts it back."
        return skill | {"state": "edited", "problem": problem}
    return skill


def _absent_links(scope: Scope, receipt: Receipt, *, is_locked: bool) -> Iterator[str]:
    """No failure, since a fresh clone of a project that does not commit its links has none."""
    repair = "`catalog install --project`" if is_locked else "Installing it again with --agent"
    for folder in links.recorded_folders(scope, receipt["links"]):
        if not os.path.lexists(link := folder / name_of(receipt)):
            yield f"The link {links.as_recorded(scope, link)} is not there. {repair} puts it back."


def _replaced_links(scope: Scope, receipt: Receipt) -> dict[str, Edit]:
    """An agent reads whatever is there."""
    skill = scope.skills / name_of(receipt)
    return {
        links.as_recorded(scope, folder / skill.name): "replaced"
        for folder in links.recorded_folders(scope, receipt["links"])
        if links.is_taken(folder / skill.name, skill)
    }


def _foreign(scope: Scope, ours: list[str]) -> Iterator[InstalledSkill]:
    seen = {os.path.realpath(scope.skills / name) for name in ours}
    for folder in filter(os.path.isdir, (scope.skills, *links.folders_to_link(scope, AGENTS))):
        for each in sorted(folder.iterdir()):
            place = os.path.realpath(each)
            if not each.name.startswith(".") and place not in seen and each.is_dir():
                seen.add(place)
                yield _unknown(each, "foreign")


def _unknown(folder: Path, state: State) -> InstalledSkill:
    return {
        "name": folder.name,
        "folder": str(folder),
        "state": state,
        "edits": {},
        "problem": None,
    }
