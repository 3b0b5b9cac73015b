"""The running sum over a block's threads: inclusive, or as an option exclusive."""

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.collectives.groups import BLOCKS, EXCLUSIVE, NUMBERS, scan


def _define(dtype: str, exclusive: bool) -> Operation:
    return scan(BLOCKS, dtype, exclusive)


WORKLOAD = Workload("block_scan", "Block scan", _define, NUMBERS, options=EXCLUSIVE)
