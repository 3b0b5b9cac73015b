"""Tools' messages, at the author's own line."""

import json

import pytest

from harness import catalog, write_skill
from skillcat.bench.details import detail_of
from skillcat_validators.model.job import Checked

COPY = "/tmp/skillcat-check-a1_b/files"
FILES = {"k.cu": "one\ntwo\nthree", "k.py": "one\ntwo\nthree", "tile.cuh": "first\nsecond"}
MEMCHECK = """\
========= COMPUTE-SANITIZER
========= Invalid __global__ write of size 4 bytes
=========     at k(float *)+0x70 in {}
=========     by thread (7,0,0) in block (0,0,0)
=========         Host Frame: launch [0x1] in libcuda.so.1
========= ERROR SUMMARY: 1 error
"""


@pytest.mark.parametrize(
    ("source", "said", "place", "message"),
    [
        ("k.cu", 'example(2): error: expected a ";"', ("k.cu", 2), "k.cu(2): error"),
        ("k.cu", f"{COPY}/tile.cuh(2): error: bad", ("tile.cuh", 2), "tile.cuh(2): error: bad"),
        ("k.cu", MEMCHECK.format("example:3"), ("k.cu", 3), "Invalid __global__ write"),
        ("k.py", MEMCHECK.format("k.py:2"), ("k.py", 2), "by thread (7,0,0)"),
    ],
)
def test_a_message_points_at_the_authors_line(source, said, place, message):
    detail = detail_of(Checked({"source": source}, said), 0, FILES.get)
    assert (detail["location"]["file"], detail["location"]["line"]) == place
    assert message in detail["message"]
    assert "Host Frame" not in detail["message"]


def test_only_runs_one_example_and_says_that_the_run_is_partial(tmp_path):
    excerpt = "```cuda\n__global__ void k() {\n  ...\n}\n```\n\n"
    skill = write_skill(tmp_path / "two", excerpt * 2)
    asked = ("bench", skill, "--device", "cpu", "--format", "json", "--only")
    document = json.loads(catalog(*asked, "SKILL.md:11").stdout)
    assert document["only"] == "SKILL.md:11"
    assert [entry["source"] for entry in document["runs"][0]["examples"]] == ["SKILL.md:11"]
    missing = catalog(*asked, "SKILL.md:2")
    assert missing.returncode == 2
    assert "There are: SKILL.md:5, SKILL.md:11." in missing.stderr
