"""Runs an example again under compute-sanitizer."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from skillcat_validators.example import Example
from skillcat_validators.programs import find_cuda_program
from skillcat_validators.session import Session, Setting
from skillcat_validators.status import Stop

MAX_SECONDS = 120

_SUMMARY = re.compile(r"ERROR SUMMARY: (\d+) error|RACECHECK SUMMARY: .*?\((\d+) error")
_FINDINGS = {"memcheck": "an invalid memory access", "racecheck": "a race on shared memory"}


def find_sanitizer() -> Path | None:
    return find_cuda_program("compute-sanitizer")


def sanitize(
    tool: str,
    example: Example,
    folder: Path,
    scratch: Path,
    setting: Setting,
    exercise: Callable[[Session], object],
) -> tuple[str, Stop | None]:
    """`clean`, `errors`, `not-installed` or `did-not-finish`, and for `errors` the fault."""
    program = find_sanitizer() if setting.device == "cuda" else None
    if program is None:
        return "not-installed", None
    log = scratch / f"{tool}.log"
    wrapper = [str(program), f"--tool={tool}", f"--log-file={log}", "--print-limit=5"]
    if tool == "memcheck":
        # Libraries probe with calls that are meant to fail. Padding keeps an overrun out of the
        # next allocation, where it would pass for a valid access.
        wrapper += ["--report-api-errors=no", "--padding=4096"]
    limits = replace(setting.limits, seconds=min(MAX_SECONDS, setting.limits.seconds))
    with Session(example, folder, scratch, replace(setting, limits=limits), wrapper) as session:
        try:
            exercise(session)
            finished = True
        except Stop:
            finished = False
        session.finish()
    return read_log(tool, _read(log), finished)


def read_log(tool: str, log: str, finished: bool) -> tuple[str, Stop | None]:
    summary = _SUMMARY.search(log)
    # The sanitizer also counts its own failure to attach as an error; only a finding is a fault.
    if re.search(r"=== (?:Invalid __\w+__|Error: Race reported|Misaligned|Out-of-range)", log):
        return "errors", Stop("memory-error", f"compute-sanitizer found {_FINDINGS[tool]}.", log)
    if finished and summary and not int(summary[1] or summary[2]):
        return "clean", None
    return "did-not-finish", None


def _read(log: Path) -> str:
    # The example could have put a link or a pipe in the log's place.
    try:
        descriptor = os.open(log, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        with os.fdopen(descriptor, "rb") as file:
            return (file.read(2**20) or b"").decode(errors="replace")
    except OSError:
        return ""
