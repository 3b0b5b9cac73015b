"""Shows edits to a catalog's own skills while it is served, without recording each save."""

import shlex
from dataclasses import replace
from typing import cast

from skillcat.analysis.report import report_on
from skillcat.base.terminal import warn
from skillcat.formats.listing import Listing
from skillcat.formats.values import today
from skillcat.sources.cloning import refuse_ignored
from skillcat.store.audit import FILES_DIFFER, Audit
from skillcat.store.catalog import Catalog
from skillcat.store.history import history_row
from skillcat.store.listed_skill import read_listed_files
from skillcat.store.versions import Versions, listed_version


def with_edits(catalog: Catalog, checked: Audit) -> Audit:
    """As if each edited folder had been added again. Its runs turn stale, as they then would."""
    reports = {report["id"]: report for report in checked.reports}
    listed_skills = []
    for listed in checked.listed_skills:
        listing = listed.listing
        edited = listing["source"]["type"] == "folder" and listed.skill is None
        if edited and (skill := read_listed_files(catalog, listing)):
            refuse_ignored(catalog, skill)
            before = reports[listing["id"]]
            rest = [each for each in before["diagnostics"] if each["rule"] != FILES_DIFFER.id]
            reports[listing["id"]] = {**before, "diagnostics": rest}
            if (report := report_on(skill))["valid"]:
                now = {key: report[key] for key in ("name", "digest", "triggers", "files", "risk")}
                # A valid skill's report has a name, a digest and a score.
                listing = cast(Listing, {**listing, **now})
                history = [*listed.history, history_row(today(), None, listing)]
                replaced = Versions(listed.versions, listing).take(
                    history, [listed_version(listed.listing)]
                )
                listed = replace(
                    listed,
                    listing=listing,
                    history=history,
                    versions=[*listed.versions, *replaced],
                    skill=skill,
                    report=report,
                    signature=report["signature"],
                )
                command = f"catalog add {shlex.quote(listing['source']['path'])}"
                warn(f"{listing['id']} is shown with your edits. Run `{command}` to list them.")
        listed_skills.append(listed)
    return Audit(list(reports.values()), listed_skills)
