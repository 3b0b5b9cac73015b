"""Reads another author's skill that breaks the specification, but that some agent loads."""

from collections.abc import Collection

from skillcat.analysis.report import add_diagnostics, report_on
from skillcat.formats.report import Report
from skillcat.skill.model import Skill
from skillcat.skill.omissions import CHECK_OF, description_of
from skillcat_site.documents.omissions import Omission


def listed_report(skill: Skill, omits: Collection[Omission]) -> Report:
    """As an agent that loads it reads it. Only its author can mend these, so they are warnings."""
    report = report_on(skill)
    if omits:
        report["name"] = skill.name or skill.folder_name
        report["description"] = description_of(skill)
        excused = {CHECK_OF[each] for each in omits}
        report["diagnostics"] = [
            each | {"severity": "warning"} if each["rule"] in excused else each
            for each in report["diagnostics"]
        ]
        add_diagnostics(report, [])
    return report
