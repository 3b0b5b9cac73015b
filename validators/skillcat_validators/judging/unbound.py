"""What is said of code that matched no workload, or that is meant for other hardware."""

from skillcat_validators.binding.names import operations_promised
from skillcat_validators.model.example import Example
from skillcat_validators.model.run import Entry
from skillcat_validators.model.status import FAULTS, Stop


def unbound(example: Example, launched: bool, ran: bool, obstacle: Stop | None) -> tuple[str, str]:
    """A guess that failed is never its author's fault."""
    if ran:
        named = " and ".join(operations_promised(str(example.entry)))
        what = f"none of our calls computed {named}" if named else "it matched no operation we know"
        advice = " `catalog check --workload` shows where it differs." * bool(named)
        return "ran", f"It ran with arguments that we guessed, but {what}.{advice}"
    if launched:
        return "inconclusive", "It failed with every set of arguments that we guessed."
    if obstacle is None:
        return "inconclusive", "We found no way to call it."
    if obstacle.status in FAULTS:
        reason = f"It could not be loaded in the way that we tried. {obstacle.reason}"
        raise Stop("inconclusive", reason, obstacle.detail)
    raise obstacle


def for_other_hardware(entry: Entry, hardware: str, device: str) -> Entry:
    if entry["status"] in ("verified", "self-checked"):
        limit = f"It is written for {hardware}, and was checked on {device} for correctness alone."
        return {**entry, "limits": [limit, *(entry.get("limits") or ())]}
    if entry["status"] in ("fragment", "harness-error", "compiled"):
        return entry
    reason = f"Written for {hardware}. It could not be confirmed on {device}, which is no fault."
    return {**entry, "status": "needs-hardware", "reason": reason, "limits": [], "error": None}
