from dataclasses import replace

import pytest

from skillcat_validators.binding.names import misleading_heading, misnomer, operations_promised
from skillcat_validators.judging.unbound import unbound
from skillcat_validators.model.example import Example, Snippet


def computing(what, **fields):
    """A workload's id, or a formula."""
    if not what.isidentifier():
        what, fields = "elementwise", {"options": {"formula": what}}
    snippet = Snippet("k.py", "python", "")
    return Example(snippet, "triton", "function", workload=what, dtype="float32", **fields)


@pytest.mark.parametrize(
    ("name", "what", "named"),
    [
        ("gelu_kernel", "silu", "gelu"),
        ("quick_gelu", "silu", "gelu"),
        ("logSoftmaxForward", "softmax", "log_softmax"),
        ("layer_norm", "rms_norm", "layer_norm"),
        ("layer_norm_one_pass", "rms_norm", "layer_norm"),
        ("add_kernel", "a - b", "vector_add"),
        ("add_relu", "vector_add", "add and relu"),
        ("relu_kernel", "relu(a) + 1", "relu"),
        ("relu_backward", "relu", "the gradient of relu"),
    ],
)
def test_a_name_that_states_another_operation(name, what, named):
    assert misnomer(computing(what), [name]) == f"Named {named}, computes {what}."


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("kernel_v2", "softmax"),
        ("address_pass", "copy"),
        ("summary", "relu"),
        ("swish", "silu"),
        ("silu_and_mul", "swiglu"),
        ("reduce_sum", "row_sum"),
        ("fused_add_rms_norm", "add_rms_norm"),
        ("add_one", "a + 1"),
        ("squared_relu", "square(relu(a))"),
        ("leaky_relu", "leaky_relu(a, 0.01)"),
        ("relu6_kernel", "clamp(a, 0, 6)"),
        ("hard_sigmoid", "clamp(a / 6 + 0.5, 0, 1)"),
        ("quick_gelu", "sigmoid(1.702 * a) * a"),
        ("sigmoid_backward", "(1 - b) * a * b"),
        ("add_bwd", "copy"),
        ("matmul_backward", "matmul"),
        ("softmax_find_max", "amax"),
        ("attention_scores", "matmul"),
    ],
)
def test_a_fair_name_is_not_accused(name, what):
    assert misnomer(computing(what), [name]) is None


def test_a_wrapper_that_states_nothing_answers_for_its_kernels_name():
    assert misnomer(computing("silu"), ["run", "gelu_kernel"]) == "Named gelu, computes silu."
    assert misnomer(computing("silu"), ["silu", "gelu_kernel"]) is None


@pytest.mark.parametrize(
    ("heading", "name", "is_misleading"),
    [
        ("A fast softmax", "k", True),
        ("Softmax after the scores", "k", True),
        ("A fast softmax", "vector_add", False),
        ("The residual after attention", "k", False),
        ("The gradient of a softmax", "k", False),
        ("Copy this into your project", "k", False),
    ],
)
def test_headings(heading, name, is_misleading):
    assert bool(misleading_heading(computing("vector_add"), heading, [name])) is is_misleading


def test_a_gradient_is_not_expected_to_compute_its_forward_pass():
    assert "computed relu" in unbound(computing("relu", entry="relu_forward"), True, True, None)[1]
    assert "relu" not in unbound(computing("relu", entry="relu_backward"), True, True, None)[1]


@pytest.mark.parametrize("is_asked", [False, True])
@pytest.mark.parametrize(
    ("name", "what", "options", "words"),
    [
        ("bias_relu", "bias_add", {}, "Named relu, computes bias_add (activation=none)."),
        ("bias_gelu", "bias_add", {"activation": "silu"}, "bias_add (activation=silu)."),
        ("mse_loss", "mse_loss", {"reduction": "sum"}, "computes mse_loss (reduction=sum)."),
        ("bias_gelu", "bias_add", {"activation": "gelu_tanh"}, None),
        ("mse_sum", "mse_loss", {"reduction": "sum"}, None),
        ("add_bias", "vector_add", {}, None),
    ],
)
def test_a_name_settles_the_variant_even_of_a_given_workload(name, what, options, words, is_asked):
    reason = misnomer(computing(what, options=options, is_asked=is_asked), [name])
    assert reason.endswith(words) if words else reason is None


def test_a_given_workload_overrules_a_name_of_another():
    assert misnomer(computing("silu", is_asked=True), ["gelu"]) is None


@pytest.mark.parametrize(
    ("name", "promised"),
    [
        ("conv2d_naive", ["conv2d"]),
        ("causal_attention", ["attention"]),
        ("causal_conv1d", []),
        ("depthwiseConv2d", []),
        ("softmax_backward", []),
    ],
)
def test_a_form_that_we_lack_is_not_expected_to_match(name, promised):
    assert operations_promised(name) == promised


@pytest.mark.parametrize(
    ("parameters", "what", "is_named"),
    [
        ("gate_ptr, up_ptr", "silu(a) + b", True),
        ("gate, up", "relu(a) * b", False),
        ("x, y", "silu(a) + b", False),
    ],
)
def test_a_gate_and_what_it_gates_state_a_product(parameters, what, is_named):
    snippet = Snippet("k.py", "python", f"def fused({parameters}): ...")
    example = replace(computing(what), entry="fused", snippet=snippet)
    assert bool(misnomer(example, ["fused"])) == is_named
