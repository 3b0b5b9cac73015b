"""What can be shown of code without a reference: that it builds, runs, or passes its own checks.

Each function gives a status and a reason, and notes in the entry what it saw on the way.
"""

from dataclasses import replace
from pathlib import Path

from skillcat_validators.execution.author_tests import note_tests, patient_with_tests
from skillcat_validators.execution.channel import Channel, reported_stop
from skillcat_validators.judging.tuning import tuning_limits
from skillcat_validators.judging.verdict import fairly
from skillcat_validators.model.example import Example
from skillcat_validators.model.run import Entry
from skillcat_validators.model.status import Stop, counted


def compiled(example: Example, worker: Channel, arch: str) -> tuple[str, str]:
    try:
        note = (worker.ask("compile")["note"] or "")[:300]
    except Stop as stop:
        # A program's own steps are not taken here, so its kernels too get arguments of ours.
        if example.kind == "program":
            stop.status, stop.reason = fairly(stop, replace(example, kind="kernels"))
        raise
    return "compiled", f"Built for {arch}; not launched. {note}".strip()


def launched(example: Example, worker: Channel, entry: Entry) -> tuple[str, str]:
    count = entry["launches"] = worker.ask("kernels", example=example)["launched"]
    if count:
        return "ran", f"{counted(count, 'kernel')} launched on synthetic buffers."
    return "compiled", "It has no kernel whose signature says how to launch it."


def program(example: Example, worker: Channel, folder: Path, entry: Entry) -> tuple[str, str]:
    with patient_with_tests(example):
        reply = worker.observe("program")
    entry["launches"] = reply["launches"]
    note_tests(entry, reply, folder)
    if limits := tuning_limits(reply.get("tuning_cut")):
        entry["limits"] = [*(entry.get("limits") or ()), *limits]
    if failed := sorted(set(reply["failed_lines"])):
        lines = f"line{'s' * (len(failed) > 1)} {', '.join(map(str, failed))}"
        raise Stop("self-check-failed", f"Its own comparison failed at {lines}.")
    if "stop" in reply:
        raise reported_stop(reply)
    if not reply["launches"]:
        raise Stop("inconclusive", "It finished without launching a kernel.")
    if reply["comparisons"]:
        return "self-checked", f"Its own {counted(reply['comparisons'], 'comparison')} held."
    return "ran", "It launched its kernels, and made no comparison that we can observe."
