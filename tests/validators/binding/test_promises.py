"""What a host function's source adds to the calls that are tried, and to how they are judged."""

from dataclasses import replace

import pytest
import torch

from skillcat_validators.binding import subjects
from skillcat_validators.binding.names import misnomer
from skillcat_validators.judging.cases import further_cases
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.observation import Case
from skillcat_validators.worker.invocation import Invocation

KERNEL = """import torch, triton
import triton.language as tl

@triton.jit
def kernel(x, y, n):
    tl.store(y, {})

"""
SUMS = "tl.sum(tl.load(x + tl.arange(0, n)), 0)"
SCORES = "tl.log(tl.sum(tl.exp(tl.load(x + tl.arange(0, n))), 0))"


def calls(host, computes=SUMS):
    snippet = Snippet("k.py", "python", KERNEL.format(computes) + host)
    (subject,) = (x for x in subjects(Example(snippet, "triton", "kernels")) if x.is_host)
    return list(subject.candidates())


def function(signature, line):
    return f"def {signature}:\n    {line}\n    kernel[(1,)](x, y, n)\n    return y\n"


@pytest.mark.parametrize(
    ("workload", "line", "is_short"),
    [
        ("prefix_sum", "n = x.numel() // x.shape[-1]", True),
        ("prefix_sum", "n = x.shape[-1]", False),
        ("prefix_sum", "n = x.view(-1, 1024).shape[0]", False),
        ("sum", "n = x.shape[dim]", True),
        ("sum", "y = x.new_empty(x.shape[:-1])", True),
        ("sum", "n = x.view(-1, x.shape[-1]).shape[0]", False),
    ],
)
def test_code_that_is_written_for_rows_does_not_pass_on_one(workload, line, is_short):
    found = calls(function(f"{workload}(x)", line))
    place = next(at for at, x in enumerate(found) if (x.workload, x.args) == (workload, ("x",)))
    assert bool(found[place].binding.shortfall) == is_short
    assert not is_short or f"row_{workload}" in {x.workload for x in found[:place]}


@pytest.mark.parametrize(("line", "is_told"), [("n = -100", True), ("n = -100.0", False)])
def test_a_loss_that_has_the_ignored_index_in_its_code_meets_ignored_rows(line, is_told):
    first, *_ = calls(function("cross_entropy(x, target)", line), SCORES)
    assert (first.workload, "ignore_index" in first.takes) == ("cross_entropy", is_told)


def test_a_parameter_that_keeps_its_default_is_named():
    first, *_ = calls(function("softmax(x, cap=0.0)", "pass"), SCORES)
    assert "Only the default of `cap` was tried." in first.binding.notes


@pytest.mark.parametrize(("interpreted", "shapes"), [(True, [(1160, 264, 32)]), (False, [])])
def test_an_interpreted_product_gets_more_rows_of_tiles_than_make_a_group(interpreted, shapes):
    first, *_ = calls(function("matmul(a, b)", "pass"), "tl.dot(tl.load(x), tl.load(x))")
    assert [x.shape for x in further_cases(first, first.operation(), interpreted)] == shapes


def test_a_vector_is_also_one_longer_than_a_whole_number_of_blocks():
    first, *_ = calls(function("relu(x)", "pass"), "tl.maximum(tl.load(x), 0)")
    assert [x.shape for x in further_cases(first, first.operation(), False)] == [(4097,)]


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("n = x.shape[self.dim]", {"-1", "1"}),
        ("n = self.dim % x.ndim", {"-1", "1"}),
        ("n = self.dim", {"cols"}),
    ],
)
def test_a_modules_dim_is_an_axis_or_a_size_as_its_code_uses_it(line, values):
    host = f"""class Softmax(torch.nn.Module):
    def __init__(self, dim):
        self.dim = dim

    def forward(self, x):
        {line}
        kernel[(1,)](x, y, n)
        return y
"""
    found = [x for x in calls(host, SCORES) if (x.workload, x.args) == ("softmax", ("x",))]
    assert {x.binding.setup["dim"] for x in found[: len(values)]} == values


def test_a_reciprocal_of_a_size_is_worked_out():
    first, *_ = calls(function("softmax(x, inv_cols: float)", "pass"), SCORES)
    assert (first.workload, first.args) == ("softmax", ("x", "1 / (cols)"))


def test_a_rotation_may_take_the_keys_too():
    first, *_ = calls(function("apply_rope(q, k, cos, sin)", "pass"), "tl.load(x)")
    assert (first.options, first.args) == ({"keys": True}, ("x", "k", "cos", "sin"))


def test_a_backward_pass_does_not_hide_what_the_forward_pass_computes():
    host = """class Shifted(torch.autograd.Function):
    def forward(ctx, x, bias):
        kernel[(1,)](x, bias, x.shape[1])
        return bias

    def backward(ctx, grad):
        return grad, grad.sum(0)
"""
    assert "bias_add" in {each.workload for each in calls(host, "tl.load(x)")[:20]}


@pytest.mark.parametrize(
    ("line", "tiles"), [("n = min(NUM_SMS, n)", True), ("n = min(64, n)", False)]
)
def test_an_interpreted_product_that_caps_its_grid_gets_more_tiles_than_the_cap(line, tiles):
    first, *_ = calls(function("matmul(a, b)", line), "tl.dot(tl.load(x), tl.load(x))")
    sides = [x.shape[:2] for x in further_cases(first, first.operation(), True)]
    assert any((m // 128) * (n // 128) >= 132 for m, n in sides) == tiles


@pytest.mark.parametrize(
    ("signature", "line", "bins"),
    [
        ("histogram(x, num_bins)", "pass", 1000),
        ("histogram(x, num_bins)", "n = MAX_BINS", 256),
        ("histogram(x)", "pass", 256),
    ],
)
def test_a_histogram_gets_many_bins_only_if_it_can_take_them(signature, line, bins):
    first, *_ = calls(function(signature, line))
    operation = first.operation()
    shapes = [*operation.shapes.small, *(x.shape for x in further_cases(first, operation, False))]
    assert max(shape[1] for shape in shapes) == bins


def test_a_norm_that_takes_a_residual_is_judged_only_with_it():
    found = calls(function("rms_norm(x, weight, residual=None)", "pass"), f"tl.rsqrt({SUMS})")
    assert ("rms_norm", ("x", "weight")) not in [(x.workload, x.args) for x in found]
    added = [x.declared.in_place for x in found if x.workload == "add_rms_norm"]
    assert added[0] == {}
    assert {"total": "residual"} in added


@pytest.mark.parametrize(
    ("parameter", "line", "value"),
    [
        ("scale", "n = n * scale", "0.5"),
        ("scale", "n = 1 / scale", "2.0"),
        ("temperature", "pass", "2.0"),
        ("dim", "pass", "1"),
        ("dim", "if dim != -1: x = x.movedim(dim, -1)", "1"),
        ("dim", "if dim == 0: x = x.t()", None),
    ],
)
def test_a_softmax_gets_another_value_where_its_code_shows_what_that_means(parameter, line, value):
    first, *_ = calls(function(f"softmax(x, {parameter}=1)", line), SCORES)
    assert [x.args[1] for x in first.binding.other_calls.values()] == [value] * bool(value)


def test_a_class_that_no_row_has_takes_the_place_of_the_ignored_index():
    first, *_ = calls(function("cross_entropy(x, target, ignore_index=-100)", "pass"), SCORES)
    (other,) = first.binding.other_calls.values()
    inputs = {"logits": torch.zeros(4, 7), "target": torch.tensor([1, -100, 2, 4])}
    seen = []
    Invocation(
        replace(first, args=other.args),
        lambda args, *_: seen.extend(args),
        first.operation().signature,
        inputs,
        Case((4, 7)),
        "cpu",
    )
    assert (seen[1].tolist(), seen[2]) == ([1, 3, 2, 4], 3)


def test_an_activation_that_is_the_default_counts_as_its_name():
    host = function("linear(x, weight, activation='relu')", "pass")
    snippet = Snippet("k.py", "python", KERNEL.format("tl.dot(tl.load(x), tl.load(x))") + host)
    (subject,) = (x for x in subjects(Example(snippet, "triton", "kernels")) if x.is_host)
    plain = next(x for x in subject.candidates() if x.workload == "linear")
    assert misnomer(plain, [subject.title]).startswith("Named linear and relu, computes linear")
    assert misnomer(replace(plain, options={"activation": "relu"}), [subject.title]) is None
