"""The maximum over a warp's threads, held by every thread or, as an option, by the first."""

from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.collectives.groups import NUMBERS, RESULT, WARPS, reduction


def _define(dtype: str, result: str) -> Operation:
    return reduction("amax", WARPS, dtype, result)


WORKLOAD = Workload("warp_max", "Warp maximum", _define, NUMBERS, options=RESULT)
