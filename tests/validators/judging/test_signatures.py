"""Results in every form, domains, refusals, gradients and authors' own references."""

import shutil

import pytest
import yaml

from benching import FIXTURES, expect, judged_in_one_process, needs

pytestmark = [needs("triton"), needs("torch")]

ADD = {"workload": "vector_add"}
IN_PLACE = {**ADD, "in_place": {"out": "a"}}


def own(inputs, reference, **keys):
    return {"inputs": inputs, "reference": reference, **keys}


TWO = own("vectors", "plus_and_minus")
SPECIAL = own("special_values", "plus")
UPDATE = own("with_a_scalar", "plus_in_place")
FLOAT8 = own("vectors", "plus_in_float8")
DECLARED = {
    "overrun": (ADD, "memory-error", "At shape [4096]"),
    "only_short": (ADD, "wrong", "At shape [100003], on ordinary values"),
    "short_and_says_so": ({**ADD, "domain": {"n": {"max": 8192}}}, "verified", ""),
    "refuses_long": (ADD, "verified", "2 shapes"),
    "refuses_nearly_all": (ADD, "crashed", "At shape [1]: It raised ValueError"),
    "trips_on_long": (ADD, "crashed", "IndexError"),
    "with_statistics": (ADD, "verified", ""),
    "over_its_input": (IN_PLACE, "verified", ""),
    "says_in_place_and_is_not": (IN_PLACE, "wrong", "is off in"),
    "deferred": (ADD, "wrong", "is off in"),
    "hollow": (ADD, "wrong", "need not exist"),
    "exported_later": (ADD, "wrong", "no tensor"),
    "tagged": (ADD, "verified", ""),
    "a_view": ({"workload": "copy"}, "wrong", "only a view"),
    "differentiable": (ADD, "verified", ""),
    "wrong_slope": (ADD, "wrong", "the gradient for `b` is off"),
    "one_gradient": (ADD, "wrong", "the gradient for `b` is missing"),
    "one_gradient_and_says_so": ({**ADD, "gradients": ["a"]}, "verified", ""),
    "forward_only": (ADD, "verified", ""),
    "promises_gradients": ({**ADD, "gradients": True}, "wrong", "no backward pass"),
    "own_gradients": (own("vectors", "plus"), "self-checked", ""),
    "own_wrong_slope": (own("vectors", "plus"), "self-check-failed", "gradient for `inputs[1]`"),
    "unseeded": (own("unseeded_vectors", "plus"), "self-checked", ""),
    "both": (TWO, "self-checked", "2 shapes"),
    "both_into": ({**TWO, "args": ["inputs[0]", "inputs[1]", "out", "out1"]}, "self-checked", ""),
    "second_is_wrong": (TWO, "self-check-failed", "the result `out1` is off"),
    "second_is_missing": (TWO, "self-check-failed", "the result `out1` is missing"),
    "keeps_special_values": (SPECIAL, "self-checked", ""),
    "loses_special_values": (SPECIAL, "self-check-failed", "off in 3 of"),
    "flips_infinity": (SPECIAL, "self-check-failed", "off in 2 of"),
    "updates": (UPDATE, "self-checked", ""),
    "forgets_to_update": (UPDATE, "self-check-failed", "leaves `inputs[0]` as it was"),
    "skips_a_nudge": (own("vectors", "nudge"), "self-check-failed", "as it was"),
    "fixed_mask": ({"workload": "dropout"}, "wrong", "repeats its random choices"),
    "roughly": (own("vectors", "plus"), "self-check-failed", ""),
    "roughly_and_says_so": (own("vectors", "plus", tolerance={"rtol": 0.02}), "self-checked", ""),
    "too_roughly": (own("vectors", "plus", tolerance={"rtol": 0.005}), "self-check-failed", ""),
    "anything_goes": (own("vectors", "plus", tolerance={"atol": 99}), "inconclusive", "zeros"),
    "rounds_to_float8": (FLOAT8, "self-checked", ""),
    "misscales_float8": (FLOAT8, "self-check-failed", ""),
    "exact_integers": (own("huge_integers", "plus"), "self-checked", ""),
    "rounded_integers": (own("huge_integers", "plus"), "self-check-failed", "is off in"),
}


@pytest.fixture(scope="module", params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def verdicts(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("signatures")
    shutil.copy(FIXTURES / "signatures/kernels.py", folder)
    examples = [{"file": "kernels.py", "entry": name, **row[0]} for name, row in DECLARED.items()]
    (folder / "kernels.yaml").write_text(yaml.safe_dump({"examples": examples}))
    return {each["entry"]: each for each in judged_in_one_process(folder, request.param)}


@pytest.mark.parametrize("name", DECLARED)
def test_declared(verdicts, name):
    expect(verdicts[name], *DECLARED[name][1:])


def test_what_was_not_judged_is_said(verdicts):
    assert verdicts["refuses_long"]["limits"][0].startswith("It refuses shape")
    assert "[100003]" in verdicts["refuses_long"]["limits"][0]
    assert "1 more value" in verdicts["with_statistics"]["limits"][0]
    assert verdicts["short_and_says_so"]["limits"] == []


@pytest.mark.parametrize(
    ("name", "checked"),
    [
        ("differentiable", ["a", "b"]),
        ("one_gradient_and_says_so", ["a"]),
        ("own_gradients", ["inputs[0]", "inputs[1]"]),
        ("forward_only", []),
        ("tagged", []),
    ],
)
def test_gradients_are_checked_where_there_are_any(verdicts, name, checked):
    assert verdicts[name]["gradients"] == checked
