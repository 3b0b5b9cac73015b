"""Asks this machine's kernel libraries which names they have. None of a skill's code runs."""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from skillcat_validators.backends.libraries import LIBRARIES, Library, library_of
from skillcat_validators.execution import sandbox
from skillcat_validators.model.api import InstalledApi

_SECONDS = 120


@cache
def look_up(names: frozenset[str]) -> dict[str, InstalledApi]:
    """By library. One that is not installed, or cannot be imported, is left out."""
    answers = {}
    for library in LIBRARIES:
        own = sorted(name for name in names if library_of(name) is library)
        version = own and library.installed()
        if version and (lacks := _probe(library, own)) is not None:
            answers[library.name] = InstalledApi(version, lacks)
    return answers


def _probe(library: Library, names: list[str]) -> dict[str, str] | None:
    command = [sys.executable, "-P", "-m", "skillcat_validators.execution.api_probe"]
    with tempfile.TemporaryDirectory(prefix="skillcat-") as folder:
        scratch = Path(folder)
        for name in ("home", "tmp", "work"):
            (scratch / name).mkdir()
        # The skill chooses which of the library's modules are imported.
        if not sandbox.sandbox_problem():
            command = sandbox.confine(command, scratch / "work", scratch, (), ())
        try:
            done = subprocess.run(
                command,
                input=json.dumps([library.package, names]).encode(),
                capture_output=True,
                check=True,
                cwd=scratch / "work",
                env=sandbox.environment(scratch, ()),
                timeout=_SECONDS,
            )
            return dict(json.loads(done.stdout))
        except (OSError, subprocess.SubprocessError, ValueError):
            return None
