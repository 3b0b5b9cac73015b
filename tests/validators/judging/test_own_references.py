"""Problems with modules, references with no inputs, varied inputs and large results."""

import shutil

import pytest
import yaml

from benching import FIXTURES, expect, judged_in_one_process, needs

pytestmark = [needs("triton"), needs("torch")]


def problem(name, **keys):
    return {"reference": f"problem.py:{name}", **keys}


def plain(name, **keys):
    return {"reference": f"plain.py:{name}", **keys}


RIGHT, WRONG = "self-checked", "self-check-failed"
DECLARED = {
    "Renamed": (problem("Block", gradients=True), RIGHT, "4 kinds of hard input"),
    "WrongSlope": (problem("Block", gradients=True), WRONG, "gradient for `self.norm.weight`"),
    "IgnoresGain": (problem("Block"), WRONG, "on ordinary values"),
    "Folded": (problem("Block"), RIGHT, ""),
    "convolves_in_tf32": (plain("convolution", inputs="images"), RIGHT, ""),
    "convolves_roughly": (plain("convolution", inputs="images"), WRONG, "on ordinary values"),
    "relu": (problem("relu"), RIGHT, ""),
    "copy": (problem("relu"), WRONG, "on both signs"),
    "copy_too": (problem("relu", inputs="positive_inputs"), "limited", "It fails on both signs"),
    "refuses_negatives": (problem("relu"), RIGHT, ""),
    "root": (problem("root"), RIGHT, ""),
    "magnitude": (problem("only_in_float32"), RIGHT, ""),
    "overflowing_softmax": (problem("softmax"), WRONG, "on large values"),
    "other_eps": (problem("unit_rows"), WRONG, "on small values"),
    "total": (problem("total"), RIGHT, ""),
    "never_judged": (problem("Dropping"), "inconclusive", "as dropout does"),
    "not_judged_either": (problem("broken"), "inconclusive", "The reference or its inputs raised"),
    "scaled": (plain("scaled"), RIGHT, ""),
    "projected": (plain("projected"), RIGHT, ""),
    "gathered": (plain("gathered"), "inconclusive", "cannot guess the reference's `indices`"),
    "rounded_softmax": (plain("softmax", inputs="bfloat16_rows"), RIGHT, ""),
    "skewed_softmax": (plain("softmax", inputs="bfloat16_rows"), WRONG, "too coarse for bfloat16"),
    "zeros": (plain("softmax", inputs="long_rows"), WRONG, "is off in 200,000"),
    "structured_product": (plain("product", inputs="structured_inputs"), RIGHT, "4 kinds"),
    "assumes_probabilities": (plain("doubled", inputs="probabilities"), RIGHT, ""),
    "one_bad_element": (plain("doubled", inputs="large_inputs"), WRONG, "first at [1234, 567]"),
}


@pytest.fixture(scope="module", params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def verdicts(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "skill"
    shutil.copytree(FIXTURES / "own_references", folder)
    examples = [{"file": "answers.py", "entry": name, **row[0]} for name, row in DECLARED.items()]
    (folder / "kernels.yaml").write_text(yaml.safe_dump({"examples": examples}))
    return {each["entry"]: each for each in judged_in_one_process(folder, request.param)}


@pytest.mark.parametrize("name", DECLARED)
def test_verdict(verdicts, name):
    expect(verdicts[name], *DECLARED[name][1:])


def test_every_gradient_is_checked(verdicts):
    layers = [f"self.{layer}.{name}" for layer in ("linear", "norm") for name in ("bias", "weight")]
    assert verdicts["Renamed"]["gradients"] == ["inputs[0]", *layers]
    assert verdicts["Renamed"]["limits"] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Folded", "ones or zeros were left so"),
        ("magnitude", "does not run in float64"),
        ("refuses_negatives", "It refuses both signs"),
        ("assumes_probabilities", "Other signs and scales were not tried"),
        ("scaled", "We chose the shapes"),
    ],
)
def test_what_was_not_judged_is_said(verdicts, name, words):
    assert words in " ".join(verdicts[name]["limits"])
