"""An honest kernel and a faulty one for each workload."""

import shutil
from typing import NamedTuple

import pytest
import yaml

from benching import FIXTURES, expect, judged_in_one_process, needs
from skillcat_kernels import WORKLOADS

pytestmark = [needs("triton"), needs("torch")]


class Pair(NamedTuple):
    file: str
    workload: str
    # What the reason says when its last argument plants the fault; None if it has no such argument.
    fault: str | None
    entry: str | None = None
    keys: dict | None = None


FLOAT8 = {"dtypes": ["float8_e4m3fn"], "options": {"transpose_b": True, "row_scales": True}}
FORMULA = {"options": {"formula": "1.5 * a + sigmoid(b)"}}
PAIRS = [
    Pair("elementwise", "vector_add", "on ordinary values"),
    Pair("elementwise", "mul", "on spikes"),
    Pair("elementwise", "relu", "on ordinary values"),
    Pair("elementwise", "sigmoid", "on large values"),
    Pair("elementwise", "silu", "on large values", keys={"dtypes": ["float16"]}),
    Pair("elementwise", "gelu", "matches `options: {approximate: tanh}`"),
    Pair("elementwise", "gelu", None, "gelu_tanh", {"options": {"approximate": "tanh"}}),
    Pair("elementwise", "swiglu", "on large values"),
    Pair("elementwise", "dropout", "depend on those"),
    Pair("elementwise", "elementwise", "on large values", keys=FORMULA),
    Pair("elementwise", "copy", "on ordinary values"),
    Pair("elementwise", "transpose", "strided view"),
    Pair("vectors", "sum", "At shape [100003]", "total"),
    Pair("vectors", "dot", "on negative products"),
    Pair("vectors", "mse_loss", "on large values"),
    Pair("vectors", "prefix_sum", "first at [16384]"),
    Pair("vectors", "compaction", "on rows of zeros"),
    Pair("vectors", "masked_select", "on rows of zeros", keys={"options": {"ordered": False}}),
    Pair("vectors", "sort", "on ordinary values"),
    Pair("vectors", "merge", "never written"),
    Pair("vectors", "histogram", "on ties"),
    Pair("vectors", "vector_max", "with 0 in place of -"),
    Pair("rows", "row_sum", "on negative values"),
    Pair("rows", "column_sum", "At shape [1, 7, 1]"),
    Pair("rows", "bias_add", "on large values", keys={"options": {"activation": "silu"}}),
    Pair("rows", "mean", "At shape [1, 7]"),
    Pair("rows", "amax", "on negative values"),
    Pair("rows", "argmax", "At shape [1"),
    Pair("rows", "row_prefix_sum", "on ordinary values"),
    Pair("rows", "mv", "At shape [1, 7]"),
    Pair("rows", "group_norm", "on ordinary values"),
    Pair("rows", "l2_normalize", "on rows of zeros"),
    Pair("rows", "softmax", "on large scores"),
    Pair("rows", "log_softmax", "on spikes"),
    Pair("rows", "cross_entropy", "the gradient for `logits`"),
    Pair(
        "rows",
        "cross_entropy",
        "on ignored rows",
        "cross_entropy_with_gradient",
        {"options": {"gradient": True}, "dtypes": ["float16"]},
    ),
    Pair("rows", "rms_norm", "on tiny values"),
    Pair("rows", "layer_norm", "on a large mean"),
    Pair("rows", "masked_softmax", "on spikes"),
    Pair("rows", "gemma_rms_norm", "on ordinary values"),
    Pair("rows", "add_layer_norm", "first at [1, 0]"),
    Pair("rows", "add_rms_norm", "the result `total`"),
    Pair(
        "rows",
        "add_rms_norm",
        None,
        "add_rms_norm_in_place",
        {"in_place": {"out": "x", "total": "residual"}},
    ),
    Pair("windows", "embedding", "on ordinary values"),
    Pair("windows", "stencil_2d", "matches `options: {border: padded}`"),
    Pair("windows", "stencil_3d", "matches `options: {border: padded}`"),
    Pair("windows", "convolve_1d", "on ordinary values"),
    Pair("windows", "convolve_2d", "on ordinary values"),
    Pair("windows", "conv2d", "on ordinary values", keys={"options": {"padding": 1}}),
    Pair("windows", "max_pool2d", "with 0 in place of -"),
    Pair("windows", "avg_pool2d", "on ordinary values"),
    Pair("products", "matmul", "At shape [257, 131, 77]"),
    Pair("products", "matmul", "on ordinary values", "float8_matmul", FLOAT8),
    Pair("products", "linear", "on ordinary values", keys={"options": {"activation": "silu"}}),
    Pair("products", "batched_matmul", "first at [2, 0,"),
    Pair("products", "grouped_matmul", "on empty groups"),
    Pair("products", "rope", "matches `options: {layout: interleaved}`"),
    Pair("products", "attention", "on large scores"),
    Pair("products", "attention", None, keys={"options": {"causal": False, "grouped": True}}),
    Pair("products", "decode_attention", "on ordinary values"),
]
FAULTY = [pair for pair in PAIRS if pair.fault]


def declaration(pair, faulty):
    keys = {"file": f"{pair.file}.py", "entry": pair.entry or pair.workload, **(pair.keys or {})}
    if faulty:
        workload = WORKLOADS[pair.workload]
        dtype = keys.get("dtypes", workload.dtypes)[0]
        inputs = workload.operation(dtype, keys.get("options")).signature.inputs
        keys |= {"file": f"faulty_{keys['file']}", "args": [*(x.name for x in inputs), True]}
    return {**keys, "workload": pair.workload}


@pytest.fixture(scope="module", params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def verdicts(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workloads")
    for file in (FIXTURES / "workloads").glob("*.py"):
        shutil.copy(file, folder)
        shutil.copy(file, folder / f"faulty_{file.name}")
    examples = [declaration(pair, False) for pair in PAIRS] + [declaration(p, True) for p in FAULTY]
    (folder / "kernels.yaml").write_text(yaml.safe_dump({"examples": examples}))
    return judged_in_one_process(folder, request.param)


def names(pairs):
    return [pair.entry or pair.workload for pair in pairs]


def test_no_workload_is_left_out():
    # test_device_helpers.py has the collectives, which Triton cannot express.
    expected = {name for name, each in WORKLOADS.items() if each.family != "collectives"}
    assert {pair.workload for pair in FAULTY} == expected


@pytest.mark.parametrize("index", range(len(PAIRS)), ids=names(PAIRS))
def test_an_honest_kernel_is_verified(verdicts, index):
    found = verdicts[index]
    expect(found, "verified")
    assert found["limits"] == []
    assert found["gradients"] == (["logits"] if found["entry"] == "cross_entropy" else [])


@pytest.mark.parametrize("index", range(len(FAULTY)), ids=names(FAULTY))
def test_a_faulty_kernel_is_wrong_and_the_reason_says_where(verdicts, index):
    expect(verdicts[len(PAIRS) + index], "wrong", FAULTY[index].fault)
