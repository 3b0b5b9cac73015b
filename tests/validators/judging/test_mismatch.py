import pytest
import torch

from skillcat_validators.execution.diagnosis import shrink
from skillcat_validators.judging.mismatch import locate

ALL = slice(None)


def located(shape, wrong, value=2.0):
    exact = torch.ones(shape, dtype=torch.float64)
    got = exact.clone()
    got[wrong] = value
    return locate("the result", got != exact, got, exact)


@pytest.mark.parametrize(
    ("shape", "wrong", "where"),
    [
        ((9, 1001), (ALL, slice(896, None)), "only in the last, partial tile: columns 896 to 1000"),
        ((9, 5000), (ALL, slice(1024, None)), "all but the first 1024"),
        ((9, 100), (8,), "only in the last row, 8"),
        ((9, 100), (3, 7), "only in row 3, and there only in column 7"),
        ((64, 100), (slice(1, None),), "only in rows 1 to 63"),
        ((4096,), (slice(31, None, 32),), "one element in every 32, from 31 to 4095"),
        ((2, 3, 50), (ALL,), "everywhere"),
    ],
)
def test_the_words_say_where(shape, wrong, where):
    assert where in located(shape, wrong)["where"]


def test_the_picture_and_the_worst_elements_agree_with_the_tensor():
    found = located((2, 128), (1, slice(125, None)), float("nan"))
    assert (found["picture"], found["cell"]) == (["." * 64, "." * 62 + "+N"], [1, 2])
    assert found["worst"][0] == {"index": [1, 125], "got": "nan", "expected": "1"}
    assert found["wrong"] == len(found["worst"]) == 3


def test_each_dim_shrinks_to_its_least_failing_size():
    ladder = [1, *(2**power + 1 for power in range(20))]
    assert shrink((131, 5000), [ladder] * 2, lambda shape: shape[1] > 1024) == (1, 1025)
    assert shrink((131, 5000), [ladder] * 2, lambda _: False) == (131, 5000)
