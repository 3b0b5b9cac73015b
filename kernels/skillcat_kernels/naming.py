"""Whether a name is a fair one for what a function computes."""

from skillcat_kernels import WORKLOADS
from skillcat_kernels.operation import Options, Workload

BY_ALIAS = {alias: workload for workload in WORKLOADS.values() for alias in workload.aliases}


def fits(alias: str, workload: Workload, options: Options) -> bool:
    """`sum` fits the sum of each row, and `geglu` does not fit a gate of SiLU."""
    named = BY_ALIAS[alias]
    if named.id not in (workload.id, *workload.kin):
        return False
    both = named, workload
    chosen = {name: values[0] for each in both for name, values in each.options.items()}
    chosen.update(options)
    return all(
        chosen[option] in values
        for each in both
        for word, (option, values) in each.implied.items()
        if word in alias
    )
