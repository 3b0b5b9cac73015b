"""The sum of each row of a matrix."""

from __future__ import annotations

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.reductions.sums import over_rows


def _define(dtype: str) -> Operation:
    return over_rows(dtype, lambda x: x.sum(-1), ("sum",))


WORKLOAD = Workload(
    id="row_sum",
    title="Row sum",
    define=_define,
    dtypes=FLOATS,
    aliases=("rowsum", "sumrows", "rowwisesum", "sumrow", "rowsums"),
    kin=("sum",),
)
