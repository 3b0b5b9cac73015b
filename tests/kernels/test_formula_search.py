import pytest
import torch
from torch.nn.functional import gelu, leaky_relu, silu, softplus

from skillcat_kernels.formula_search import find_formulas

# As a kernel's source has them, with sizes among them.
CONSTANTS = (0, 1, 2, 0.01, 1.5, 6, 1e-5, 256, 1024)


def found(kernel, dtype=torch.float32, constants=CONSTANTS):
    generator = torch.Generator().manual_seed(0)
    inputs = (torch.randn(kernel.__code__.co_argcount, 5000, generator=generator) * 2).to(dtype)
    return find_formulas(list(inputs), kernel(*inputs.float()).to(dtype), constants)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize(
    ("formula", "kernel"),
    [
        ("a", lambda a: a),
        ("relu(a + b)", lambda a, b: (a + b).relu()),
        ("a * b + c", lambda a, b, c: a * b + c),
        ("relu(b * c + a)", lambda a, b, c: (a + b * c).relu()),
        ("2 * a + 1", lambda a: 2 * a + 1),
        ("square(relu(a))", lambda a: a.relu() ** 2),
        ("1.5 * a + b", lambda a, b: 1.5 * a + b),
        ("silu(b) * a", lambda a, b: a * silu(b)),
        ("clamp(a, 0, 6)", lambda a: a.relu().clamp_max(6)),
        ("leaky_relu(a - b, 0.01)", lambda a, b: leaky_relu(a - b)),
        ("tanh(softplus(a)) * a", lambda a: a * softplus(a).tanh()),
    ],
)
def test_it_finds_the_plainest_formula(dtype, formula, kernel):
    assert found(kernel, dtype)[0] == formula


def test_float32_tells_the_two_gelus_apart():
    assert found(lambda a, b: gelu(a + b)) == ["gelu(a + b)"]
    assert found(lambda a, b: gelu(a + b, approximate="tanh")) == ["gelu_tanh(a + b)"]


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16])
@pytest.mark.parametrize(
    ("scale", "cubic", "half"), [(0.7979, 0.44715, 0.5), (0.7071, 0.044715, 0.5), (0.7979, 0, 0.5)]
)
def test_a_gelu_with_a_wrong_coefficient_is_not_explained(dtype, scale, cubic, half):
    def kernel(a):
        return half * a * (1 + (scale * (a + cubic * a**3)).tanh())

    assert found(kernel, dtype, (scale, cubic, half, 1, 3)) == []


@pytest.mark.parametrize(
    "kernel",
    [
        lambda a: 1.37 * a,
        lambda a, b: a.relu(),
        lambda a, b, c: a + b,
        lambda a: a * 0,
        lambda a: a.flip(0),
        lambda a: a.softmax(0),
        lambda a: torch.cat([a[:-1], torch.tensor([torch.nan])]),
        lambda a: torch.cat([a[:4096] + 1, a[4096:]]),
        lambda a: a[1:],
    ],
    ids=[
        "a number that is no constant",
        "an idle second input",
        "an idle third input",
        "a constant",
        "a move",
        "a normalisation",
        "an element never written",
        "a tail left as it was",
        "another length",
    ],
)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_nothing_else_is_explained(dtype, kernel):
    assert found(kernel, dtype) == []
