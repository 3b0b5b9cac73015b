"""The running sum over a warp's threads: inclusive, or as an option exclusive."""

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.collectives.groups import EXCLUSIVE, NUMBERS, WARPS, scan


def _define(dtype: str, exclusive: bool) -> Operation:
    return scan(WARPS, dtype, exclusive)


WORKLOAD = Workload("warp_scan", "Warp scan", _define, NUMBERS, options=EXCLUSIVE)
