import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from skillcat_kernels import WORKLOADS, reference
from skillcat_kernels.inputs import draw_inputs
from skillcat_validators.judging import expectation
from skillcat_validators.judging.cases import standard_cases
from skillcat_validators.judging.comparison import Leeway, assess
from skillcat_validators.judging.judge import by_pytorch
from skillcat_validators.model.observation import Case, Observation

EACH_DTYPE = [(name, dtype, {}) for name, each in WORKLOADS.items() for dtype in each.dtypes]
EACH_OPTION = [
    (name, "float8_e4m3fn" if "row_scales" in options else each.dtypes[0], options)
    for name, each in WORKLOADS.items()
    for options in each.neighbours({})
]
# Options that bear on each other, in the dtype that rounds the most.
COMBINED = [
    ("layer_norm", "bfloat16", {"weight": False, "bias": False}),
    ("swiglu", "bfloat16", {"packed": True, "activation": "gelu_tanh"}),
    ("rope", "bfloat16", {"layout": "interleaved", "heads_first": True, "full_angles": True}),
    ("attention", "bfloat16", {"tokens_first": True, "grouped": True}),
]


def operations(choices):
    return pytest.mark.parametrize(
        "operation",
        [WORKLOADS[name].operation(dtype, options) for name, dtype, options in choices],
        ids=[
            "-".join(map(str, (name, dtype, *options.items()))) for name, dtype, options in choices
        ],
    )


def drawn(operation, case):
    return draw_inputs(operation.signature, case.shape, "cpu", case.seed, operation.kind(case.kind))


def problem(operation, case, spoil):
    """What the judge finds in PyTorch's results once they are spoilt."""
    inputs = drawn(operation, case)
    right = expectation.observe(operation.usual_way, operation.signature, inputs, case)
    seen = Observation({**right.results, **spoil(dict(right.results))})
    expected = expectation.of_workload(operation, inputs, case, seen)
    return assess(seen, replace(expected, fingerprints={}), Leeway()).problem


@operations(EACH_DTYPE + EACH_OPTION + COMBINED)
def test_pytorch_passes_on_every_kind_of_input(operation):
    ragged = operation.shapes.small[-1]
    cases = standard_cases(operation, operation.signature.scalar_names, interpreted=True)
    for seed, case in enumerate(case for case in cases if case.shape == ragged):
        case = replace(case, seed=seed)
        assert by_pytorch(operation, drawn(operation, case), case).problem is None, case


@operations(EACH_DTYPE)
def test_zeros_or_one_bad_element_in_any_result_fail(operation):
    case = Case(operation.shapes.small[-1], seed=1)

    def with_a_bad_element(values):
        values = values.clone(memory_format=torch.contiguous_format)
        values.view(-1)[-1] += 1 + 2 * int(values.abs().max())
        return values

    for name in (result.name for result in operation.signature.results):
        assert problem(operation, case, lambda r, name=name: {name: torch.zeros_like(r[name])})
        assert problem(operation, case, lambda r, name=name: {name: with_a_bad_element(r[name])})


@operations([each for each in EACH_DTYPE if each[1] == "float32" and each[0] not in ("sum", "dot")])
def test_a_coarser_format_fails(operation):
    case = Case(operation.shapes.small[-1], seed=2)
    assert problem(operation, case, lambda results: {"out": results["out"].bfloat16().float()})


@operations(EACH_DTYPE + EACH_OPTION + COMBINED)
def test_the_signature_is_that_of_the_tensors(operation):
    signature, case = operation.signature, Case(operation.shapes.small[-1], seed=3)
    inputs = drawn(operation, case)
    results = expectation.observe(operation.usual_way, signature, inputs, case).results
    sizes = signature.sizes(case.shape)
    assert [tuple(x.shape) for x in inputs] == [x.size(sizes) for x in signature.inputs]
    moved = sum(x.nbytes * each.touched for x, each in zip(inputs, signature.inputs, strict=True))
    moved += sum(x.nbytes for x in results.values())
    assert signature.bytes_moved(case.shape) == pytest.approx(moved, rel=0.01)


@operations([(name, each.dtypes[0], {}) for name, each in WORKLOADS.items()])
def test_one_seed_gives_one_input_and_each_hard_kind_another(operation):
    case = Case(operation.shapes.small[-1], seed=4)
    ordinary = drawn(operation, case)
    for kind in operation.hard:
        hard, again = (drawn(operation, replace(case, kind=kind.name)) for _ in range(2))
        assert all(map(torch.equal, hard, again))
        assert not all(map(torch.equal, hard, ordinary))


def test_workloads_can_be_named_without_pytorch():
    code = (
        "import sys, skillcat_kernels.reference as r; r.page(); assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_manual_lists_them():
    manual = Path(__file__).parents[2] / "docs/workloads.md"
    assert manual.read_text(encoding="utf-8") == reference.page()


@pytest.mark.parametrize("seed", range(5))
def test_a_long_running_sum_cannot_lose_its_last_element(seed):
    operation = WORKLOADS["prefix_sum"].operation("float32")
    case = Case(operation.shapes.small[-1], "spikes", seed)
    assert problem(operation, case, lambda r: {"out": torch.cat([r["out"][:-1], r["out"][-2:-1]])})


@pytest.mark.parametrize("layout", ["halves", "interleaved"])
def test_full_angles_suit_a_kernel_that_reads_them_all(layout):
    def rope(x, cos, sin):
        if layout == "halves":
            first, second = x.chunk(2, -1)
            return x * cos + torch.cat([-second, first], -1) * sin
        return x * cos + torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2) * sin

    options = {"layout": layout, "heads_first": True, "full_angles": True}
    operation = replace(WORKLOADS["rope"].operation("float32", options), eager=rope)
    case = Case(operation.shapes.small[-1])
    assert by_pytorch(operation, drawn(operation, case), case).problem is None


@pytest.mark.parametrize("dtype", WORKLOADS["argmax"].dtypes)
def test_no_row_has_two_maxima(dtype):
    operation = WORKLOADS["argmax"].operation(dtype)
    for kind in ("ordinary values", *(kind.name for kind in operation.hard)):
        (x,) = drawn(operation, Case(operation.shapes.small[-1], kind))
        assert ((x == x.amax(-1, keepdim=True)).sum(-1) == 1).all()


def test_a_gate_that_cancels_is_no_fault():
    operation = WORKLOADS["gelu"].operation("float32")
    assert by_pytorch(operation, [torch.tensor([-4.9])], Case((1,))).problem is None


def test_only_spikes_show_a_sum_that_samples_a_large_input():
    operation = WORKLOADS["sum"].operation("float32")
    sampling = replace(operation, eager=lambda x: x[: len(x) * 15 // 16].sum() * 16 / 15)
    ordinary, spikes = Case(operation.shapes.large), Case(operation.shapes.large, "spikes")
    assert by_pytorch(sampling, drawn(operation, ordinary), ordinary).problem is None
    assert by_pytorch(sampling, drawn(operation, spikes), spikes).problem
