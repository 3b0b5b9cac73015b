"""Restates the verdicts that mean one thing for a skill's example and another for a user's file."""

import re

from skillcat_validators.model.job import Checked

NOT_ITS_ARGUMENTS = "It does not take the arguments that it was given, so it was not judged."


def for_a_user(checked: Checked) -> Checked:
    entry = checked.entry
    # In a skill, code with an undefined name is an excerpt. Here that is an error.
    if entry["status"] == "fragment":
        reason = entry["reason"].removeprefix("An excerpt: ")
        reason = reason[:1].upper() + reason[1:]
        return checked._replace(entry={**entry, "status": "compile-error", "reason": reason})
    # Python raises this in the caller, which is our code, but names the function that was called.
    refusal = rf"^TypeError: {re.escape(entry['entry'] or '')}(\.\w+)?\(\) (takes|missing|got) "
    if entry["status"] == "harness-error" and re.search(refusal, checked.detail, re.MULTILINE):
        return checked._replace(
            entry={**entry, "status": "inconclusive", "reason": NOT_ITS_ARGUMENTS}
        )
    return checked
