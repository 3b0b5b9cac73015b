"""The running sum of a vector: inclusive, or as an option exclusive."""

from __future__ import annotations

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.reductions.sums import running
from skillcat_kernels.workloads.shapes import VECTORS


def _define(dtype: str, exclusive: bool) -> Operation:
    # Short ones show an element that is lost, at each remainder of a load of four.
    shapes = VECTORS._replace(small=((4096,), (1,), (7,), (1022,), (100_003,)))
    return running(dtype, ("n",), shapes, exclusive)


WORKLOAD = Workload(
    id="prefix_sum",
    title="Prefix sum",
    define=_define,
    dtypes=("float32", "int32"),
    aliases=(
        "prefixsum",
        "cumsum",
        "scan",
        "inclusivescan",
        "inclusivesum",
        "cumulativesum",
        "prefixscan",
        "exclusivescan",
        "exclusivesum",
        "exclusiveprefixsum",
        "inclusiveprefixsum",
    ),
    implied={"inclusive": ("exclusive", (False,)), "exclusive": ("exclusive", (True,))},
    options={"exclusive": (False, True)},
    synonyms=("cumsum",),
)
