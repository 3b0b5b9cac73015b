"""What index.json holds, and in which order."""

from skillcat.publish.projection import project
from skillcat_kernels import WORKLOADS
from skillcat_site.documents.index import IndexRow, Overview, Workload
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text.verdicts import current_run, headline, kernel_status


def index_row(skill: SkillDocument) -> IndexRow:
    run = current_run(skill)
    return {
        **project(Overview, skill),
        "capabilities": skill["risk"]["capabilities"],
        "kernels": kernel_status(skill) if skill["kernels"] else None,
        "limited": run["limited"] if run else 0,
        "earlier_harness": run["earlier_harness"] if run else False,
        "headline": headline(skill["kernels"]).message,
    }


def best_evidence_first(skill: SkillDocument) -> tuple[bool, bool, int, bool, float, str]:
    run, speed = current_run(skill), skill["performance"]
    outcome = run["outcome"] if run else "none"
    # A pass, then speed measured beside a fault, then no evidence, then a fault alone.
    rank = {"pass": 1 - bool(speed), "fault": 2 if speed else 4, "none": 3}[outcome]
    return (
        skill["band"] == "high",
        bool(skill["unavailable"]),
        rank,
        # An earlier harness asked less, so its speed-ups do not compare with the present one's.
        run is not None and outcome != "none" and run["earlier_harness"],
        -(speed["speedup"] if speed else 0),
        skill["id"].casefold(),
    )


def workloads() -> list[Workload]:
    return [
        {
            "id": workload.id,
            "title": workload.title,
            "family": workload.family,
            "description": workload.description,
            "dims": list(workload.dims),
        }
        for workload in WORKLOADS.values()
    ]
