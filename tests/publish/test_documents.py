"""The types of the published documents, their schemas, and what a client accepts."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from skillcat.base.errors import CatalogError
from skillcat.install import display
from skillcat.install.documents import checked_index, checked_skill
from skillcat.reference.schemas import PUBLISHED, schema_text

SKILL_ID = "skillcat/triton-fused-kernels"


def first_release(name):
    return json.loads((Path(__file__).parent / f"first-release/{name}.json").read_bytes())


@pytest.mark.parametrize("file", PUBLISHED, ids=lambda file: file.name)
def test_a_committed_schema_is_that_of_its_type(file):
    current = file.read_text(encoding="utf-8") == schema_text(PUBLISHED[file])
    assert current, "Run `python -m skillcat.reference.schemas`."


@pytest.mark.parametrize("file", PUBLISHED, ids=lambda file: file.name)
def test_the_first_releases_documents_meet_the_schemas(file):
    document = first_release(file.name.removesuffix(".schema.json"))
    Draft202012Validator(json.loads(file.read_bytes())).validate(document)


def test_the_first_releases_documents_are_shown(capsys):
    (row,) = checked_index(first_release("index"), "index.json")["skills"]
    display.show_hit(row)
    assert "kernels: some verified · earlier harness" in capsys.readouterr().out
    display.show_skill(checked_skill(first_release("skill"), SKILL_ID, "skill.json"))
    assert "× eager PyTorch on NVIDIA H200" in capsys.readouterr().out


def test_the_fields_of_a_later_release_are_kept():
    document = first_release("skill")
    document["risk"]["novelty"] = [1]
    assert checked_skill(document, SKILL_ID, "skill.json")["risk"]["novelty"] == [1]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"performance": {"speedup": -1, "gpu": "A"}}, "performance.speedup fails"),
        ({"performance": {"speedup": 10**400, "gpu": "A"}}, "performance.speedup fails"),
        ({"risk": {"findings": []}}, "risk fails.*capabilities"),
        ({"source": {"type": "git", "url": "https://example.org/a"}}, "lacks a URL, a commit"),
        ({"source": {"type": "folder", "commit": "0" * 40}}, "names a commit"),
    ],
)
def test_a_wrong_field_is_named(fields, message):
    with pytest.raises(CatalogError, match=message):
        checked_skill(first_release("skill") | fields, SKILL_ID, "skill.json")
