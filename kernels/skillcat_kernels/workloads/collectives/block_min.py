"""The minimum over a block's threads, held by every thread or, as an option, by the first."""

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.collectives.groups import BLOCKS, NUMBERS, RESULT, reduction


def _define(dtype: str, result: str) -> Operation:
    return reduction("amin", BLOCKS, dtype, result)


WORKLOAD = Workload("block_min", "Block minimum", _define, NUMBERS, options=RESULT)
