"""Checks a catalog's records against their schemas, each other and the skills' files."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from skillcat.analysis.checks.kernels import KERNELS_FILE, load_declarations
from skillcat.analysis.report import add_diagnostics, add_signature, empty_report
from skillcat.analysis.risk.rules import RULES, RULES_VERSION
from skillcat.analysis.risk.score import Finding, score
from skillcat.analysis.signatures.trust import signature_of, standing
from skillcat.base.diagnostics import Check, Diagnostic, shorten
from skillcat.base.terminal import with_progress
from skillcat.formats.listing import Listing, Risk
from skillcat.formats.report import Report
from skillcat.formats.rows import HistoryRow
from skillcat.skill.files import WITHHELD_FILE, File, digest_of
from skillcat.skill.license import notes_on_above
from skillcat.skill.model import Skill
from skillcat.skill.omissions import omissions_of
from skillcat.store import plain_yaml, records, stars
from skillcat.store.catalog import Catalog
from skillcat.store.history import ends_with, history_file, read_history
from skillcat.store.leniency import listed_report
from skillcat.store.listed_skill import ListedSkill, listed_signature, read_listed_files
from skillcat.store.notices import read_notices
from skillcat.store.records import RecordError
from skillcat.store.versions import read_versions
from skillcat_site.documents.index import Stars
from skillcat_validators.model.run import Run
from skillcat_validators.model.status import FAULTS, overall

BROKEN_RECORD = Check(
    "broken-record",
    "error",
    "A listing, a history row or a run cannot be read, breaks its schema or contradicts itself.",
    "Correct the file, or restore it from git.",
)
FILES_DIFFER = Check(
    "files-differ",
    "error",
    "A file is changed, missing or new since the skill was listed.",
    "Run `catalog sync` to restore a git source, or `catalog add FOLDER` to list a folder again.",
)
LISTING_DIFFERS = Check(
    "listing-differs",
    "error",
    "A listing or its history disagrees with the skill's files or with its own findings.",
    "Run `catalog sync` to rebuild the listing from the files.",
)
OTHER_RULES = Check(
    "other-rules",
    "warning",
    "The listing was scored by another version of the rules, so its score cannot be confirmed.",
    "Run `catalog sync` to score it again.",
)
NOT_FETCHED = Check(
    "not-fetched",
    "note",
    "The skill's files are not here, so its records were checked only against each other.",
    "Run `catalog sync` to fetch them.",
)
SHARED_TRIGGER = Check(
    "shared-trigger",
    "note",
    "Two listed skills claim one trigger, so an agent with both may load either.",
    "If one of the skills is yours, make its trigger more specific. Otherwise do nothing.",
)


class Audit(NamedTuple):
    reports: list[Report]
    # Of the skills whose listings could be read. They are whole if no report has an error.
    listed_skills: list[ListedSkill]


def audit(catalog: Catalog, only: list[str] | None = None) -> Audit:
    """A part is as good as the whole, since what lies between two skills is only ever a note."""
    ids = catalog.ids() if only is None else only
    results = [_audit(catalog, skill_id) for skill_id in with_progress(ids, len(ids), "Checking")]
    reports = [report for report, _ in results]
    claims: dict[str, list[str]] = {}
    for report in reports:
        for trigger in report["triggers"]:
            claims.setdefault(trigger.casefold(), []).append(report["id"])
    for report in reports:
        file = records.listing_file(catalog, report["id"]).as_posix()
        for trigger in report["triggers"]:
            if other := next((i for i in claims[trigger.casefold()] if i != report["id"]), None):
                message = f"{other} also claims “{shorten(trigger)}”."
                add_diagnostics(report, [SHARED_TRIGGER.at(file, 1, message)], on_records=True)
    return Audit(reports, _with_stars(catalog, [(r, d) for r, d in results if d]))


def _with_stars(catalog: Catalog, results: list[tuple[Report, ListedSkill]]) -> list[ListedSkill]:
    known: dict[str | None, Stars | None] = {None: None}
    listed_skills = []
    for report, listed in results:
        repository = stars.github_repository(listed.listing["source"])
        if repository and repository not in known:
            try:
                known[repository] = stars.summarise(stars.read_snapshots(catalog, repository))
            except RecordError as error:
                known[repository] = None
                add_diagnostics(report, [_broken(error)], on_records=True)
        listed_skills.append(replace(listed, stars=known[repository]))
    return listed_skills


def _audit(catalog: Catalog, skill_id: str) -> tuple[Report, ListedSkill | None]:
    report = empty_report(catalog.records_of(skill_id).as_posix())
    try:
        listing = records.read_listing(catalog, skill_id)
    except RecordError as error:
        add_diagnostics(report, [_broken(error)], on_records=True)
        return report | {"id": skill_id, "fetched": False}, None

    file = records.listing_file(catalog, skill_id)
    skill = read_listed_files(catalog, listing)
    if skill:
        report = listed_report(skill, listing.get("omits", ()))
    else:
        report |= {"name": listing["name"], "digest": listing["digest"], "files": listing["files"]}
        report["risk"] = {**listing["risk"]}
        report["path"] = catalog.files_of(listing).as_posix()
    inherits_license = not report["license"]
    report |= {"id": skill_id, "fetched": skill is not None, "license": listing["license"]}
    pinned = skill if skill and skill.digest == listing["digest"] else None
    signature, notices = listed_signature(catalog, listing, pinned), read_notices(catalog, listing)
    if skill and notices and inherits_license:
        add_diagnostics(report, notes_on_above(skill, notices))
    listed = ListedSkill(listing, [], [], pinned, report if pinned else None, signature, notices)
    add_signature(
        report, signature_of(skill, catalog.signing_roots) if skill and not pinned else signature
    )
    problems = [
        *_against_itself(listing, file),
        *_against_files(listing, file, skill, report),
        *_against_signature(catalog, listed, file),
        *_other_records(catalog, listed),
    ]
    report["triggers"] = list(dict.fromkeys([*report["triggers"], *listing["triggers"]]))
    add_diagnostics(report, problems, on_records=True)
    return report, listed


def _broken(error: RecordError) -> Diagnostic:
    return BROKEN_RECORD.at(error.file, error.line, error.cause, error.fix)


def _at(check: Check, file: Path, key: str, message: str, fix: str | None = None) -> Diagnostic:
    path = ("risk", key) if key in Risk.__annotations__ else (key,)
    line = plain_yaml.parse(records.read_text(file)).line(path, of_key=True)
    return check.at(file.as_posix(), line, message, fix)


def _against_itself(listing: Listing, file: Path) -> Iterator[Diagnostic]:
    risk = listing["risk"]
    if digest_of(File(**each) for each in listing["files"]) != listing["digest"]:
        yield _at(LISTING_DIFFERS, file, "digest", "The digest does not match the listed files.")
    if risk["rules"] != RULES_VERSION:
        message = f"It was scored by rules version {risk['rules']}, not {RULES_VERSION}."
        yield _at(OTHER_RULES, file, "rules", message)
        return
    paths = {each["path"] for each in listing["files"]}
    if any(each["rule"] not in RULES or each["file"] not in paths for each in risk["findings"]):
        yield _at(LISTING_DIFFERS, file, "findings", "A finding names an unknown rule or file.")
        return
    scored = score(Finding(**each) for each in risk["findings"])
    expected = scored._asdict() | {"combinations": [each.id for each in scored.combinations]}
    for key, value in expected.items():
        if risk.get(key) != value:
            message = f"`{key}` is {risk.get(key)}, but the listed findings give {value}."
            yield _at(LISTING_DIFFERS, file, key, message)
            break


def _against_files(
    listing: Listing, file: Path, skill: Skill | None, report: Report
) -> Iterator[Diagnostic]:
    source = listing["source"]
    is_own = source["type"] == "folder"
    mend = "Run `catalog sync` to restore the pinned files."
    if is_own:
        command = f"catalog add {shlex.quote(source['path'])}"
        mend = f"Run `{command}` to list the folder as it is now, or restore the files."
    if skill is None:
        if is_own and "unavailable" not in listing:
            fix = (
                "Run `catalog sync --update` to find it or mark it unavailable. "
                f"To unlist it, delete {file.parent}."
            )
            yield _at(FILES_DIFFER, file, "source", f"The folder {source['path']} is missing.", fix)
        else:
            message = "Its files are not fetched, so only its records were checked."
            yield NOT_FETCHED.at(file.as_posix(), 1, message)
        return

    listed = {each["path"]: File(**each) for each in listing["files"]}
    left_out = {e.file: e.message for e in skill.diagnostics if e.rule == WITHHELD_FILE.id}
    changes = [
        f"{left_out[path]} Yet the listing has it."
        if path in left_out
        else f"{path} is {'missing' if not now else 'not listed' if not then else 'changed'}."
        for path in sorted({*listed, *skill.files})
        if _content(then := listed.get(path)) != _content(now := skill.files.get(path))
    ]
    for change in changes[:10] if skill.digest else ():
        yield _at(FILES_DIFFER, file, "files", change, mend)
    if changes or listing["risk"]["rules"] != RULES_VERSION:
        return
    for key in ("name", "risk", *(("triggers",) if is_own else ())):
        if listing.get(key) != report.get(key):
            yield _at(LISTING_DIFFERS, file, key, f"`{key}` does not match the skill's files.")
    if "omits" in listing and (is_own or listing["omits"] != omissions_of(skill)):
        yield _at(LISTING_DIFFERS, file, "omits", "`omits` does not match the skill's files.")


def _against_signature(catalog: Catalog, listed: ListedSkill, file: Path) -> Iterator[Diagnostic]:
    """A record that is only behind the pins or the date is no fault, but a false claim is."""
    recorded, now = listed.listing.get("signature"), listed.signature
    if recorded is None or recorded["status"] != "verified":
        return
    paths = (each["path"] for each in listed.listing["files"])
    claim = standing(paths, catalog.signing_roots, recorded)
    differs = any(claim.get(key) != now.get(key) for key in ("status", "signer", "root", "expires"))
    if now["status"] == "none" or (claim["status"] == "verified" and differs):
        yield _at(
            LISTING_DIFFERS, file, "signature", "`signature` does not match the skill's files."
        )


def _content(file: File | None) -> tuple[str, int, str | None] | None:
    return (file.sha256, file.size, file.link) if file else None


def _other_records(catalog: Catalog, listed: ListedSkill) -> Iterator[Diagnostic]:
    """Adds the history, the versions and the runs to `listed` as it reads them."""
    listing, history = listed.listing, listed.history
    skill_id = listing["id"]
    declarations = catalog.records_of(skill_id) / KERNELS_FILE
    if declarations.is_file() and (problem := load_declarations(declarations, listed.skill)[1]):
        yield BROKEN_RECORD.at(declarations.as_posix(), problem.line, problem.message)
    try:
        history += read_history(catalog, skill_id)
        listed.versions.extend(read_versions(catalog, skill_id))
    except RecordError as error:
        yield _broken(error)
        return
    if not ends_with(history, listing):
        file = history_file(catalog, skill_id).as_posix()
        message = "The history does not end with the listing's digest and score."
        yield LISTING_DIFFERS.at(file, max(1, len(history)), message)
    for run_file in records.run_files(catalog, skill_id):
        try:
            if cause := run_problem(run := records.read_run(run_file), listing, history):
                raise RecordError(run_file, 1, cause)
            listed.runs.append(run)
        except RecordError as error:
            yield _broken(error)
    listed.runs.sort(key=lambda run: run["date"])


def why_never_filed(run: Run) -> str | None:
    if run["gpu"] is not None:
        return None
    if run.get("device") == "cpu":
        return "It was checked on the CPU, and only a run on a GPU is filed."
    return "It was only compiled, and such a run is never filed."


def run_problem(run: Run, listing: Listing, history: list[HistoryRow]) -> str | None:
    """Why a run cannot belong to a listing."""
    if cause := why_never_filed(run):
        return cause
    if run["skill"] != listing["id"]:
        return f"It is a run of {shorten(run['skill'])}, which is another skill."
    if run["digest"] not in {listing["digest"], *(row["digest"] for row in history)}:
        return f"Its digest matches no version of {listing['id']} that this catalog has listed."
    status = overall(entry["status"] for entry in run["examples"])
    # A skill for other hardware still needs it, whatever could be checked of it here.
    is_for_other_hardware = run["status"] == "needs-hardware" and status not in FAULTS
    if run["status"] != status and not is_for_other_hardware:
        return f"Its status is {run['status']}, but its examples give {status}."
    return None
