"""This repository's own catalog and skills."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from benching import needs, needs_sandbox
from harness import reports, schema_problem, succeed

ROOT = Path(__file__).parents[1]
OWN = sorted(folder.name for folder in (ROOT / "skills").iterdir())
WITH_KERNELS = [name for name in OWN if (ROOT / "skills" / name / "kernels.yaml").exists()]


def test_the_catalog_is_valid_and_no_skill_has_only_stale_runs():
    for report in reports(cwd=ROOT):
        runs = (ROOT / "catalog/listings" / report["id"] / "runs").glob("*.json")
        digests = {json.loads(run.read_bytes())["digest"] for run in runs}
        assert report["valid"], report["diagnostics"]
        if digests or report["id"].startswith("skillcat/"):
            assert report["digest"] in digests, report["id"]


@pytest.mark.parametrize("name", OWN)
def test_our_skills_are_strictly_valid(name):
    [report] = reports(ROOT / "skills" / name, "--strict")
    assert report["valid"], report["diagnostics"]
    assert schema_problem("frontmatter", report["frontmatter"]) is None


@pytest.mark.parametrize("name", WITH_KERNELS)
def test_our_kernels_are_verified_and_clean(name):
    [report] = reports(ROOT / "skills" / name)
    files = (ROOT / "catalog/listings/skillcat" / name / "runs").glob("*.json")
    runs = [json.loads(file.read_bytes()) for file in files]
    latest = max(
        (run for run in runs if run["digest"] == report["digest"]), key=lambda r: r["date"]
    )
    declared = yaml.safe_load((ROOT / "skills" / name / "kernels.yaml").read_bytes())["examples"]
    assert {entry["entry"] for entry in latest["examples"]} == {each["entry"] for each in declared}
    for entry in latest["examples"]:
        assert (entry["status"], set(entry["sanitizer"].values())) == ("verified", {"clean"})


@needs_sandbox
@needs("cuda")
@pytest.mark.parametrize(
    ("name", "entry"), [("cutile-kernel-tuning", "matmul"), ("cuda-warp-primitives", "prefix_sum")]
)
def test_our_kernels_compile_without_a_gpu(tmp_path, name, entry):
    """One of each: all would take minutes, and the pull-request workflow does that."""
    folder = shutil.copytree(ROOT / "skills" / name, tmp_path / name)
    declared = yaml.safe_load((folder / "kernels.yaml").read_bytes())
    [kept] = [each for each in declared["examples"] if each["entry"] == entry]
    for file in {each["file"] for each in declared["examples"]} - {kept["file"]}:
        (folder / file).unlink()
    (folder / "kernels.yaml").write_text(yaml.safe_dump(declared | {"examples": [kept]}))
    result = succeed("bench", folder, "--compile-only", "--format", "json")
    [run] = json.loads(result.stdout)["runs"]
    assert {entry["status"] for entry in run["examples"]} == {"compiled"}, run


def test_every_schema_is_a_valid_one():
    files = [*ROOT.glob("catalog/skillcat/**/*.schema.json"), *ROOT.glob("validators/*/*.json")]
    assert len(files) >= 9
    for file in files:
        Draft202012Validator.check_schema(json.loads(file.read_bytes()))
