"""The times that a leaderboard shows without giving them a place."""

from skillcat.publish.projection import project
from skillcat_site.documents.runs import RankedEntry, UnrankedEntry
from skillcat_validators.model.run import Run


def unranked_entries(run: Run) -> list[UnrankedEntry]:
    found: list[UnrankedEntry] = []
    for entry in run["examples"]:
        flags = timing["flags"] if (timing := entry.get("timing")) else []
        is_smaller = flags == ["smaller-shape"]
        is_unranked = entry["status"] == "limited" or (entry["status"] == "verified" and is_smaller)
        compares = entry["speedup"] and entry.get("baseline") != "reference"
        if is_unranked and compares and (is_smaller or not flags) and not entry.get("before"):
            shown = project(RankedEntry, entry)
            found.append({**shown, "reason": entry.get("reason"), "smaller_shape": is_smaller})
    return found
