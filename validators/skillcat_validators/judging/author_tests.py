"""Credits a file of kernels with its author's passing test."""

from collections.abc import Sequence

from skillcat_validators.model.run import Entry

_LIMIT = "Only the kernels that this test launches were checked."


def credit_tested_files(entries: Sequence[Entry]) -> list[Entry]:
    """The same entries, where a file that only ran or compiled is now `self-checked`."""
    tests = {
        file: entry["source"]
        for entry in reversed(entries)
        if entry["status"] == "self-checked"
        for file in entry.get("exercises") or ()
    }
    sources = [entry["source"] for entry in entries]

    def credited(entry: Entry) -> Entry:
        test = tests.get(entry["source"])
        # We know which files a test reached, and not which of their functions.
        is_whole_file = entry.get("entry") is None or sources.count(entry["source"]) == 1
        if not (test and is_whole_file and entry["status"] in ("ran", "compiled")):
            return entry
        return {
            **entry,
            "status": "self-checked",
            "reason": f"Its author's test passed: {test}.",
            "limits": [*(entry.get("limits") or ()), _LIMIT],
        }

    return list(map(credited, entries))
