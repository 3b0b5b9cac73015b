import os
from dataclasses import replace

from benching import FIXTURES, target, witnesses
from harness import write_skill
from skillcat.bench import reading


def test_skills_that_other_processes_read_come_back_in_order_and_read(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "FILES_FOR_A_PROCESS", 1)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})
    larger = write_skill(tmp_path / "one", files=witnesses(2))
    targets = [target(FIXTURES / "fences"), target(larger)]
    read = reading.read_ahead(targets)
    assert read == targets
    for there, here in zip(read, map(replace, targets), strict=True):
        assert (vars(there)["found"], vars(there)["api_uses"]) == (here.found, here.api_uses)
