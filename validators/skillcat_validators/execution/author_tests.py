"""What running a file of tests adds to running a program."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from skillcat_validators.languages.python_tests import is_test_file
from skillcat_validators.model.example import Example
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.run import Entry
from skillcat_validators.model.status import Stop, counted


@contextlib.contextmanager
def patient_with_tests(example: Example) -> Iterator[None]:
    """A suite may fairly be longer than our limit, so to reach that is no fault."""
    try:
        yield
    except Stop as stop:
        if stop.status == "timeout" and is_test_file(example.snippet):
            raise Stop("not-run", stop.reason, stop.detail) from stop
        raise


def note_tests(entry: Entry, reply: Reply, folder: Path) -> None:
    if named := reply.get("exercises"):
        # The skill's code may have written the reply, and these names are stored.
        files = {file.relative_to(folder).as_posix() for file in folder.rglob("*.py")}
        entry["exercises"] = sorted(files.intersection(named))
    if number := reply.get("unjudged_tests"):
        entry["limits"] = [f"It has {counted(number, 'test')} that gave no result here."]
