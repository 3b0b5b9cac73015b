"""The committed JSON Schemas are what the types give, and they accept every real record."""

import json
from pathlib import Path

import pytest

from harness import reports, schema_problem
from skillcat.formats.checking import known_fields
from skillcat.formats.report import Report
from skillcat.formats.schemas import schema_file
from skillcat.reference.schemas import PRINTED, STORED, schema_text
from skillcat.store import plain_yaml

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/formats/version-1"
FILES = {
    "listing": "catalog/listings/*/*/listing.yaml",
    "history": "catalog/listings/*/*/history.jsonl",
    "version": "catalog/listings/*/*/versions.jsonl",
    "run": "catalog/listings/*/*/runs/*.json",
    "stars": "catalog/stars/*/*.jsonl",
    "receipt": "receipt.json",
    "policy": "policy.yaml",
    "lock": "tests/formats/lock-1/skillcat.lock",
}


def records_in(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".lock":
        return (json.loads(line) for line in text.splitlines() if line.startswith("{"))
    if file.suffix == ".jsonl":
        return map(json.loads, text.splitlines())
    return [plain_yaml.load(text) if file.suffix == ".yaml" else json.loads(text)]


@pytest.mark.parametrize("name", STORED | PRINTED)
def test_the_committed_schema_is_current(name):
    committed = schema_file(name).read_text(encoding="utf-8")
    assert committed == schema_text((STORED | PRINTED)[name]), (
        "Run `python -m skillcat.reference.schemas`."
    )


@pytest.mark.parametrize("name", STORED)
def test_it_accepts_our_records_and_the_released_ones(name):
    files = [*ROOT.glob(FILES[name]), *RELEASED.glob(FILES[name])]
    assert files
    for file in files:
        for record in records_in(file):
            assert schema_problem(name, record) is None, file


def test_validate_prints_exactly_what_its_type_says():
    for report in [*reports(cwd=RELEASED), *reports("skills/skill-finder", cwd=ROOT)]:
        assert known_fields(report, Report) == report
