import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cuda_on_cpu
import in_process
from benching import FIXTURES
from skillcat_kernels import WORKLOADS
from skillcat_validators.backends import BACKENDS
from skillcat_validators.binding.device_helpers import subjects
from skillcat_validators.execution import examination
from skillcat_validators.model.example import Example, Snippet

CODE = (FIXTURES / "helpers/helpers.cuh").read_text()
COLLECTIVES = [name for name, each in WORKLOADS.items() if each.family == "collectives"]
FIRST = {"result": "first"}
# Each helper's workload, dtype, options and the sizes of group for which it is meant.
RIGHT = {
    "total": ("warp_sum", "float32", {}, ""),
    "warp_max": ("warp_max", "float16", FIRST, ""),
    "least": ("warp_min", "int32", {}, "16"),
    "fold": ("warp_sum", "float32", {}, ""),
    "lanes::inclusive_scan": ("warp_scan", "float32", {}, ""),
    "in_array": ("warp_sum", "float32", {}, ""),
    "from_lane": ("warp_shuffle", "float32", {}, ""),
    "swapped": ("warp_shuffle", "int32", {"pattern": "xor"}, ""),
    "from_last": ("warp_shuffle", "float32", {"pattern": "last"}, ""),
    "agreed": ("warp_vote", "int32", {"tally": "all"}, ""),
    "place": ("warp_vote", "int32", {"tally": "rank"}, ""),
    "pack": ("warp_compaction", "float32", {}, ""),
    "block_sum": ("block_sum", "float32", {}, ""),
    "peak": ("block_max", "float32", FIRST, "at most 512"),
    "lowest": ("block_min", "int32", FIRST, "128"),
    "offsets": ("block_scan", "float32", {"exclusive": True}, ""),
}


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def device(request, monkeypatch):
    if request.param == "cpu":
        monkeypatch.setattr(BACKENDS["cuda"], "load_entry", cuda_on_cpu.load_entry)
        cases = in_process.without_the_large_shape(examination.standard_cases)
        monkeypatch.setattr(examination, "standard_cases", cases)
    return request.param


def found(code):
    example = Example(Snippet("helpers.cuh", "cuda", code), "cuda", "kernels")
    return {subject.name: subject for subject in subjects(example)}


def bound(code, name, device):
    """The first candidate that holds anywhere, with its verdict."""
    for candidate in found(code)[name].candidates():
        verdict = in_process.judge(candidate, Path(), device)
        if verdict["status"] in ("verified", "limited"):
            return candidate, verdict
        # Any other reason would mean that it was never compared.
        assert "At shape" in verdict["reason"], verdict
    return None, None


def altered(old, new):
    assert CODE.count(old) == 1
    return CODE.replace(old, new)


def test_only_helpers_whose_threads_work_together_are_subjects():
    assert list(found(CODE)) == list(RIGHT)
    assert {workload for workload, *_ in RIGHT.values()} == set(COLLECTIVES)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_helper_is_verified_with_one_build(name, device):
    example, verdict = bound(CODE, name, device)
    sizes = str(example.declared.domain.get("threads", ""))
    assert (example.workload, example.dtype, example.options, sizes) == RIGHT[name]
    assert (verdict["status"], example.binding.shortfall) == ("verified", None)
    assert "inside a kernel of ours" in example.binding.notes[0]
    assert len({each.binding.driver for each in found(CODE)[name].candidates()}) == 1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("total", "int d = 16; d > 0", "int d = 8; d > 0"),
        ("total", "T total(T v) {", "T total(T v) { v = fabsf(v);"),
        ("lanes::inclusive_scan", "lane_id >= d", "lane_id > d"),
        ("agreed", "vote) == FULL", "vote) << 1 == FULL << 1"),
        ("pack", "return __popc(__ballot_sync(FULL, keep))", "return before"),
        ("block_sum", "< blockDim.x / 32 ?", "<= blockDim.x / 32 ?"),
        # It would be right for a block of half the size that it states.
        ("lowest", "i < TEAM_THREADS;", "i < TEAM_THREADS / 2;"),
    ],
)
def test_a_wrong_helper_matches_nothing(name, old, new, device):
    assert bound(altered(old, new), name, device) == (None, None)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("peak", "tree[threadIdx.x] = v", "tree[threadIdx.x] = fmaxf(v, 0)", "negative values"),
        ("block_sum", "< blockDim.x / 32 ?", "< min(8u, blockDim.x / 32) ?", "512"),
    ],
)
def test_a_helper_that_holds_only_in_part_is_limited(name, old, new, words, device):
    _, verdict = bound(altered(old, new), name, device)
    assert verdict["status"] == "limited"
    assert words in verdict["reason"]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("warp_max", "__hmax", "__hmin", "Its name says `max`"),
        ("lanes::inclusive_scan", "lane_id >= d", "threadIdx.x >= d", "only in a block of 32"),
    ],
)
def test_a_match_that_is_not_what_was_meant_has_a_shortfall(name, old, new, words, device):
    example, _ = bound(altered(old, new), name, device)
    assert words in example.binding.shortfall


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, len(CODE)), st.integers(1, 30)), max_size=12))
def test_broken_code_gives_only_whole_candidates(cuts):
    code = CODE
    for start, length in cuts:
        code = code[:start] + code[start + length :]
    for subject in found(code).values():
        with contextlib.suppress(StopIteration):
            example = next(iter(subject.candidates()))
            assert example.operation()
            assert "{size}" not in example.binding.driver
