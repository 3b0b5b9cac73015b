"""Code with no declaration, from its fence to its verdict."""

import pytest

from benching import FIXTURES, bench, bound_in_one_process, expect, listed, needs, target
from skillcat_validators.execution.plan import Plan
from skillcat_validators.model.job import Checked
from skillcat_validators.model.machine import Machine

pytestmark = [needs("triton"), needs("torch")]

FOLDER = FIXTURES / "binding"
VERIFIED = {
    "floor_at_zero": "relu",
    "resident": "softmax",
    "tiles": "matmul",
    "tuned": "mul",
    "keeps_statistics": "layer_norm",
    "add_relu": "elementwise",
    "aliased": "copy",
    "apply_silu_and_mul": "swiglu",
    "into": "vector_add",
    "crowded": "vector_add",
    "steady": "rms_norm",
    "ModelNew": "rms_norm",
    "Rectifier": "relu",
    "Particular": "relu",
    "_kept": "elementwise",
    "choosy": "softmax",
    "portable": "relu",
    "turn": "transpose",
    "per_block": "sum",
    "across_lanes": "warp_sum",
    "everything": "sum",
    "each_row": "row_sum",
    "in_steps": "mul",
    "launch_joined": "vector_add",
    "diffuse": "stencil_2d",
    "smooth": "convolve_1d",
    "sharpen": "convolve_2d",
    "layer": "conv2d",
    "shrink": "max_pool2d",
    "centred": "max_pool2d",
    "sift": "masked_select",
    "squeeze": "compaction",
    "zip": "merge",
    "look_up": "embedding",
    "within_its_room": "relu",
    "fixed_width": "row_sum",
    "tally": "histogram",
    "few_bins": "histogram",
}
OTHERS = {
    "Narrow": ("limited", "[131, 5000], on ordinary values"),
    "Forgetful": ("limited", "It fails in its gradients."),
    "deaf": ("limited", "It fails with `eps=1e-06`."),
    "capped": ("limited", "It fails at shape [3, 8216]."),
    "any_rank": ("limited", "It fails with a batch dim before its rows."),
    "past_its_room": ("limited", "It fails with just the workspace that its comment asks for."),
    "own_scale": ("limited", "It fails with another scale."),
    "half_cleared": ("limited", "It holds only if `counts` is zeroed first"),
    "scales_late": ("limited", "the one that it works along and another scale."),
    "fixed_grid": ("limited", "It fails "),
    "ZeroBias": ("ran", "no operation we know"),
    "narrow": ("limited", "It fails in float16."),
    "rounded_down": ("limited", "It holds at shapes [4096]"),
    "first_warp": ("limited", "only with one warp in a block"),
    "highest": ("limited", "on negative values"),
    "padded_with_zeros": ("limited", "It fails with `padding=1`."),
    "unguarded": ("limited", "It holds at shapes [4096]"),
    "relu_kernel": ("inconclusive", "Named relu, computes sigmoid."),
    "activation": ("inconclusive", "Named gelu by its heading, computes silu."),
    "mirror": ("ran", "no operation we know"),
    "one_program": ("ran", "arguments that we guessed"),
    "unmasked": ("needs-hardware", "which is no fault"),
}
LIMITS = {
    "keeps_statistics": "What it writes to `Rstd` was not checked.",
    "choosy": "It refuses shape",
    "Particular": "It refuses gradients at shape [100003].",
    "portable": "It is written for Ascend NPUs",
    "per_block": "Each block gives a partial result.",
    "each_row": "with 32 threads in a block",
    "in_steps": "with 96 threads in a block",
    "fixed_width": "only shapes where cols is 96",
    "within_its_room": "With just the workspace that its comment asks for, it was judged",
    "tally": "only shapes where bins is 64",
    "few_bins": "It refuses shape [20011, 1000].",
    "diffuse": "We zeroed its result first",
    "layer": "`stride=2`, `padding=1` and `padding=2`, it was judged only at small shapes.",
    "tuned": "of 48 configurations.",
}


@pytest.fixture(scope="module", params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def every(request):
    if request.param == "cpu":
        return bound_in_one_process(FOLDER)
    return listed(*bench(target(FOLDER), device="cuda"))


@pytest.fixture(scope="module")
def found(every):
    return {entry["entry"]: entry for entry in every}


@pytest.mark.parametrize("name", VERIFIED)
def test_right_code_is_verified_as_what_it_computes(found, name):
    expect(found[name], "verified")
    assert found[name]["workload"] == VERIFIED[name]


@pytest.mark.parametrize("name", OTHERS)
def test_other_code_is_neither_passed_nor_blamed(found, name):
    expect(found[name], *OTHERS[name])


@pytest.mark.parametrize("name", LIMITS)
def test_an_entry_says_what_we_chose_or_left_out(found, name):
    assert LIMITS[name] in " ".join(found[name]["limits"])


def test_a_kernel_is_judged_only_as_its_author_launches_it(found):
    """So a faulty grid is not rescued by a grid of ours."""
    assert set(found) - {None, "twice"} == {*VERIFIED, *OTHERS}
    assert found["rounded_down"]["defines"] == ["sound"]


def test_no_fence_goes_without_an_entry(every):
    fences = {f"{x.snippet.file}:{x.snippet.fence}" for x in target(FOLDER).found.examples}
    assert {entry["source"] for entry in every} == fences


def test_each_version_has_its_own_verdict(every):
    versions = [(x["version"], x["status"], x["workload"]) for x in every if x["entry"] == "twice"]
    assert versions == [(1, "verified", "vector_add"), (2, "verified", "mul")]


def test_a_fusion_gives_its_formula_and_a_function_its_gradients(found):
    assert found["add_relu"]["options"] == {"formula": "relu(a + b)"}
    assert found["Rectifier"]["gradients"] == ["x"]


def test_a_variant_is_told_from_its_results(found):
    assert found["diffuse"]["options"] == {"weights": "jacobi"}
    assert found["sharpen"]["options"] == {"radius": 1, "border": "clamped"}
    assert found["sift"]["options"] == {"flags": "int32", "ordered": False}
    assert found["squeeze"]["options"] == {"keeps": "nonzero", "ordered": False}


def test_an_entry_that_lacked_memory_is_made_again_by_the_next_pass(found):
    assert (found["crowded"]["transient"], found["into"]["transient"]) == (True, False)
    assert "It was not judged on shape [4097]." in " ".join(found["crowded"]["limits"])


def test_a_limited_entry_says_where_it_holds(found):
    holds, _, fails = found["Narrow"]["reason"].partition(" It fails")
    assert "[131, 1001]" in holds
    assert "masked entries" in holds
    assert ("5000" in holds, "5000" in fails) == (False, True)


def finished(every, **fields):
    tools = {"triton": {"triton": "3"}, "cuda": {"nvcc": "13"}}
    machine = Machine("A GPU", "cuda", "sm_90", "580", 1, {}, tools, frozenset())
    plan = Plan(target(FOLDER, **fields), machine)
    for job in list(plan.pending):
        snippet = job.example.snippet
        place = f"{snippet.file}:{snippet.fence}", snippet.version or None
        own = [x for x in every if (x["source"], x.get("version")) == place]
        plan.fill(job, [Checked({**x, "transient": False}, "") for x in own])
    return plan


def test_a_check_with_several_entries_is_reused_or_redone_as_a_whole(every):
    plan = finished(every)

    def again(run):
        return Plan(target(FOLDER, earlier_runs=[run]), plan.machine)

    run = plan.run
    assert (again(run).pending, again(run).run) == ({}, run)
    entries = [{**x, "transient": x["entry"] == "ModelNew"} for x in run["examples"]]
    [job] = again({**run, "examples": entries}).pending
    assert "def steady" in job.example.snippet.code


def test_a_skill_for_other_hardware_still_needs_it(every):
    run = finished(every, description="Triton kernels for Ascend NPUs.").run
    assert "verified" in {entry["status"] for entry in run["examples"]}
    assert run["status"] == "needs-hardware"
