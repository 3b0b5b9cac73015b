"""What can be shown of code without a reference: that it builds, runs, or passes its own checks."""

from pathlib import Path

from skillcat_validators.execution.author_tests import note_tests, patient_with_tests
from skillcat_validators.execution.channel import Channel, reported_stop
from skillcat_validators.model.example import Example
from skillcat_validators.model.run import Entry, Findings
from skillcat_validators.model.status import Stop, counted


def compiled(worker: Channel, arch: str) -> Findings:
    note = (worker.ask("compile")["note"] or "")[:300]
    return {"status": "compiled", "reason": f"Built for {arch}; not launched. {note}".strip()}


def launched(example: Example, worker: Channel) -> Findings:
    if count := worker.ask("kernels", example=example)["launched"]:
        reason = f"{counted(count, 'kernel')} launched on synthetic buffers."
        return {"status": "ran", "reason": reason, "launches": count}
    reason = "It has no kernel whose signature says how to launch it."
    return {"status": "compiled", "reason": reason, "launches": 0}


def program(example: Example, worker: Channel, folder: Path, entry: Entry) -> Findings:
    """What was seen on the way is noted in the entry, even if it then fails."""
    with patient_with_tests(example):
        reply = worker.observe("program")
    entry["launches"] = reply["launches"]
    note_tests(entry, reply, folder)
    if failed := sorted(set(reply["failed_lines"])):
        lines = f"line{'s' * (len(failed) > 1)} {', '.join(map(str, failed))}"
        raise Stop("self-check-failed", f"Its own comparison failed at {lines}.")
    if "stop" in reply:
        raise reported_stop(reply)
    if not reply["launches"]:
        raise Stop("inconclusive", "It finished without launching a kernel.")
    if count := reply["comparisons"]:
        return {"status": "self-checked", "reason": f"Its own {counted(count, 'comparison')} held."}
    reason = "It launched its kernels, and made no comparison that we can observe."
    return {"status": "ran", "reason": reason}
