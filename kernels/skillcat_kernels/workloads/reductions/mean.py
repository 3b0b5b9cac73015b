"""The mean of each row of a matrix."""

from __future__ import annotations

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.reductions.sums import over_rows


def _define(dtype: str) -> Operation:
    return over_rows(dtype, lambda x: x.mean(-1), ("mean", "sum"))


WORKLOAD = Workload(
    id="mean",
    title="Row mean",
    define=_define,
    dtypes=FLOATS,
    aliases=(
        "rowmean",
        "meanrows",
        "rowwisemean",
        "meanrow",
        "reducemean",
        "meanreduce",
        "meanreduction",
    ),
    synonyms=("row_mean",),
)
