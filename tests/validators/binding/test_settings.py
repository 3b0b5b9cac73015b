import pytest

from skillcat_validators.binding.settings import other_settings
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.example import Example, Snippet


@pytest.mark.parametrize(
    ("workload", "options", "given", "code", "others"),
    [
        ("convolve_1d", {}, "radius", "", [{"radius": 1}, {"radius": 3}]),
        ("convolve_1d", {}, "radius", "#define MAX_RADIUS 2", [{"radius": 1}]),
        ("attention", {}, "causal", "", [{"causal": False}]),
        ("attention", {"causal": False}, "causal", "", [{"causal": True}]),
        ("rms_norm", {}, "eps", "", [{"eps": 1e-6}]),
        ("conv2d", {}, "kernel_size", "", [{"kernel_size": 1}, {"kernel_size": 5}]),
        ("conv2d", {"padding": 1}, "kernel_size", "", []),
        ("max_pool2d", {}, "kernel_size padding", "", [{"padding": 1}]),
        (
            "conv2d",
            {"padding": 1},
            "kernel_size padding",
            "",
            [{"kernel_size": 1, "padding": 0}, {"kernel_size": 5, "padding": 2}],
        ),
    ],
)
def test_only_values_that_the_code_is_meant_for_are_tried(workload, options, given, code, others):
    example = Example(
        Snippet("k.cu", "cuda", code),
        "cuda",
        "function",
        workload=workload,
        options=options,
        binding=Binding(given_options=tuple(given.split())),
    )
    assert other_settings(example) == others
