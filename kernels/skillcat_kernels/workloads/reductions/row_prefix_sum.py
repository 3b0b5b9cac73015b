"""The running sum along each row of a matrix: inclusive, or as an option exclusive."""

from __future__ import annotations

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.reductions.sums import running
from skillcat_kernels.workloads.shapes import FEWER_ROWS


def _define(dtype: str, exclusive: bool) -> Operation:
    return running(dtype, ("rows", "cols"), FEWER_ROWS, exclusive)


WORKLOAD = Workload(
    id="row_prefix_sum",
    title="Row prefix sum",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=("rowprefixsum", "rowcumsum", "cumsumrows", "rowwisecumsum", "rowscan"),
    kin=("prefix_sum",),
    options={"exclusive": (False, True)},
)
