"""What a host function's source adds to the calls that are tried, and to how they are judged."""

import pytest

from skillcat_validators.binding import subjects
from skillcat_validators.judging.cases import further_cases
from skillcat_validators.model.example import Example, Snippet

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
    first, *_ = calls(function("softmax(x, temperature=1.0)", "pass"), SCORES)
    assert "Only the default of `temperature` was tried." in first.binding.notes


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
