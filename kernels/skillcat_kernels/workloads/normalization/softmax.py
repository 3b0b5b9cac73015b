"""Softmax over each row of a matrix."""

from __future__ import annotations

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.signature import RELATIVE
from skillcat_kernels.workloads.normalization.scores import over_scores


def _define(dtype: str) -> Operation:
    return over_scores(dtype, lambda x: x.softmax(-1), "softmax", RELATIVE)


WORKLOAD = Workload(
    id="softmax",
    title="Softmax",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "softmax",
        "rowsoftmax",
        "softmaxrows",
        "onlinesoftmax",
        "safesoftmax",
        "stablesoftmax",
        "rowwisesoftmax",
    ),
)
