import contextlib
import random
from dataclasses import replace

import pytest
import torch
from torch.nn import functional

from skillcat_kernels import WORKLOADS
from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.formula_search import find_branches
from skillcat_kernels.formula_values import ARITHMETIC, function_of
from skillcat_kernels.formulas import FUNCTIONS, Applied, operations, parse, parts, write
from skillcat_kernels.inputs import draw_inputs
from skillcat_validators.judging.judge import by_pytorch
from skillcat_validators.model.observation import Case

ELEMENTWISE = WORKLOADS["elementwise"]


def random_formula(rng, depth):
    if depth == 0:
        return rng.choice("abc")
    name, number = rng.choice(list(ARITHMETIC)), rng.choice([0.1, -0.5, 1.0, 3.0, -20.0, 1e-5])
    inner = random_formula(rng, depth - 1)
    if name == "clamp":
        return Applied(name, (inner, number, number + 2))
    if name == "if_positive":
        return Applied(name, (rng.choice("abc"), *rng.sample([inner, number], 2)))
    if name in ("div", "leaky_relu"):
        return Applied(name, (inner, number))
    if name == "neg" or len(FUNCTIONS.get(name, "xy")) == 1:
        return Applied(name, (inner,))
    other = rng.choice([number, random_formula(rng, rng.randrange(depth))])
    return Applied(name, tuple(rng.sample([inner, other], 2)))


def problems(operation, size=2000):
    for kind in ("ordinary values", *(kind.name for kind in operation.hard)):
        inputs = draw_inputs(operation.signature, (size,), "cpu", 0, operation.kind(kind))
        assert operation.reference(*inputs).isfinite().all()
        if problem := by_pytorch(operation, inputs, Case((size,), kind)).problem:
            yield f"{kind}: {problem}"


def test_what_is_written_is_read_back():
    rng = random.Random(0)
    for formula in (random_formula(rng, 3) for _ in range(500)):
        assert parse(write(formula)) == formula


def test_any_text_is_read_or_refused_with_a_printable_message():
    rng = random.Random(1)
    pieces = [*"ab(),+-*/. \n\x1b٣", "1", "0", "e9", "relu(", "clamp(", "maximum("]
    for _ in range(5000):
        try:
            formula = parse("".join(rng.choices(pieces, k=rng.randrange(9))))
        except ValueError as error:
            assert str(error).isprintable()
        else:
            assert parse(write(formula)) == formula


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("", "ends too early"),
        ("a.sum()", "unexpected '.'"),
        ("a ** 2", r"unexpected '\*'"),
        ("print(a)", "no `print`"),
        ("a + d", "no `d`"),
        ("2", "must use a, b or c"),
        ("a + relu(2)", "must use a, b or c"),
        ("a / b", "divide only by a number"),
        ("a / 0", "other than zero"),
        ("a * 1e999", "too large"),
        ("clamp(a, b, 1)", "a number for low and high"),
        ("clamp(a, 1, 0)", "lower bound"),
        ("relu(a, b)", r"relu\(x\)"),
        ("(" * 160, "ends too early"),
        ("(" * 161, "160 characters"),
        ("+".join("a" * 14), "12 operations"),
        (True, "must be text"),
    ],
)
def test_a_bad_formula_is_refused(formula, words):
    with pytest.raises(ValueError, match=words):
        ELEMENTWISE.departures({"formula": formula})


def test_a_formula_is_always_recorded_and_in_one_spelling():
    assert ELEMENTWISE.departures({"formula": "(2.0*a)+1"}) == {"formula": "2 * a + 1"}
    assert ELEMENTWISE.departures({}) == {"formula": "relu(a + b)"}


def test_operators_bind_as_in_python():
    a, c = torch.randn(2, 9)
    assert function_of(parse("1 - c - -a * (c + 2) / 4"))(a, c).equal(1 - c - -a * (c + 2) / 4)


def test_parts_are_named_as_workloads():
    assert parts("gelu_tanh(a + b) * tanh(c - 1)") == {"gelu", "vector_add", "mul", "tanh", "sub"}


def test_a_formula_that_must_overflow_is_refused():
    with pytest.raises(ValueError, match="overflow float16"):
        ELEMENTWISE.operation("float16", {"formula": "exp(20 * a)"})


@pytest.mark.parametrize("dtype", FLOATS)
def test_pytorch_passes_though_it_rounds_each_step(dtype):
    rng, built = random.Random(2), {}
    for formula in (write(random_formula(rng, 3)) for _ in range(100)):
        with contextlib.suppress(ValueError):
            built[formula] = ELEMENTWISE.operation(dtype, {"formula": formula})
    assert len(built) > 90
    assert not {formula: found for formula, each in built.items() if (found := [*problems(each)])}


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(
    ("formula", "kernel", "right"),
    [
        ("tanh(a) * b", lambda a, b: (2 * (2 * a).sigmoid() - 1) * b, True),
        ("silu(a) * b", lambda a, b: a * (1 + (a / 2).tanh()) / 2 * b, True),
        ("(a + b) * c", lambda a, b, c: a * c + b * c, True),
        ("2 * (a + 0.1)", lambda a: 2 * a + 0.2, True),
        ("softplus(a)", lambda a: a.relu() + (1 + (-a.abs()).exp()).log(), True),
        ("softplus(a)", lambda a: (1 + a.exp()).log(), False),
        ("relu(a + b)", lambda a, b: functional.leaky_relu(a + b, 0.1), False),
        ("a * b + c", lambda a, b, c: a * b + c * 1.1, False),
    ],
)
def test_another_way_to_compute_it_passes_and_a_fault_does_not(dtype, formula, kernel, right):
    operation = replace(ELEMENTWISE.operation(dtype, {"formula": formula}), eager=kernel)
    found = list(problems(operation))
    assert not found if right else found


def test_every_operation_compiles_as_one_graph():
    x = torch.randn(2, 9)
    seen = set()
    for text in (
        "clamp(leaky_relu(-a, 0.1) / 2 - maximum(1, b), 0, 1) + minimum(a, b) * square(abs(a))",
        "relu(gelu(gelu_tanh(silu(sigmoid(tanh(exp(softplus(a)))))))) * b",
        "if_positive(a, a + b, 0)",
    ):
        function = function_of(parse(text))
        compiled = torch.compile(function, fullgraph=True, dynamic=False, backend="eager")
        assert compiled(*x).equal(function(*x))
        seen.update(operations(parse(text)))
    assert seen == set(ARITHMETIC)


def test_a_formula_that_branches_on_a_sign_is_found():
    a, b = torch.randn(2, 4096, generator=torch.Generator().manual_seed(0))
    assert find_branches([a, b], (a + b).where(a > 0, a - b), []) == [
        "if_positive(a, a + b, a - b)"
    ]
    assert find_branches([a, b], b.where(a > 0, 0), []) == ["if_positive(a, b, 0)"]
    assert find_branches([a, b], (a + b).where(a > 0.5, a - b), []) == []
