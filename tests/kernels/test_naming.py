import pytest

from skillcat_kernels import WORKLOADS
from skillcat_kernels.naming import BY_ALIAS, fits


def test_each_alias_has_one_workload_and_some_variant_that_it_fits():
    assert len(BY_ALIAS) == sum(len(each.aliases) for each in WORKLOADS.values())
    for alias, workload in BY_ALIAS.items():
        assert any(fits(alias, workload, each) for each in ({}, *workload.neighbours({}))), alias
        assert set(workload.kin) <= set(WORKLOADS)


@pytest.mark.parametrize(
    ("alias", "workload", "options", "fair"),
    [
        ("sum", "row_sum", {}, True),
        ("sum", "mean", {}, False),
        ("rowsum", "sum", {}, False),
        ("gemm", "linear", {}, True),
        ("layernorm", "rms_norm", {}, False),
        ("softmax", "log_softmax", {}, False),
        ("geglu", "swiglu", {"activation": "gelu_tanh"}, True),
        ("geglu", "swiglu", {}, False),
        ("swiglu", "swiglu", {"activation": "gelu"}, False),
        ("cumsum", "row_prefix_sum", {}, True),
        ("exclusivescan", "row_prefix_sum", {}, False),
        ("reducemax", "amax", {}, True),
        ("reducemin", "amax", {}, False),
        ("amax", "vector_max", {"smallest": True}, False),
        ("causalattention", "attention", {"causal": False}, False),
    ],
)
def test_a_name_fits_what_authors_mean_by_it(alias, workload, options, fair):
    assert fits(alias, WORKLOADS[workload], options) is fair
