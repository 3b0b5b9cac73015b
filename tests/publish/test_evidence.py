"""What is said of a skill where its records could be read more than one way."""

import pytest

from skillcat.publish.links import Links
from skillcat.publish.skill.document import _works_with
from skillcat.publish.skill.history import _changed
from skillcat.publish.skill.runs import leading_run


@pytest.mark.parametrize(
    ("runs", "leader"),
    [
        ([("A", "wrong", "now"), ("B", "verified", "now")], 0),
        ([("A", "verified", "now"), ("B", "needs-hardware", "now")], 0),
        ([("A", "wrong", "now"), ("A", "verified", "now")], 1),
        ([("A", "verified", "now"), ("B", "verified", "now"), ("C", "wrong", "old")], 1),
        ([("A", "wrong", "old"), ("B", "ran", "old")], 1),
    ],
)
def test_a_run_on_another_gpu_hides_neither_a_fault_nor_a_pass(runs, leader):
    records = [
        {"date": day, "gpu": gpu, "status": status, "digest": digest, "examples": []}
        for day, (gpu, status, digest) in enumerate(runs)
    ]
    assert leading_run(records, "now", Links({}))["date"] == leader


def test_an_agent_that_the_author_rules_out_is_not_offered():
    assert _works_with("For Codex; doesn't work in Cursor.") == ["codex"]
    others = _works_with("Does not work with Claude Code or Cursor.")
    assert "codex" in others and not {"claude-code", "cursor"} & set(others)


def test_a_listing_under_older_rules_is_not_taken_for_a_change_of_rules():
    past = {"date": "2020-01-01", "digest": "a", "rules": 2, "scored": "2020-06-01"}
    assert _changed({"date": "2020-03-01", "digest": "a", "rules": 1}, past) == []
    assert _changed({"date": "2020-09-01", "digest": "a", "rules": 3}, past) == ["rules"]
