"""Describes an examination's first failure, and looks for a smaller shape that shows it."""

import time
from collections.abc import Callable

from skillcat_kernels.domain import Sizes
from skillcat_kernels.operation import Operation
from skillcat_kernels.signature import Shape
from skillcat_validators.execution.examination import Examination
from skillcat_validators.judging.verdict import Outcome, Trial
from skillcat_validators.model.example import Example
from skillcat_validators.model.failure import Failure

_MOST_CALLS, _MOST_SECONDS = 16, 4.0


def first_failure(examination: Examination) -> Trial | None:
    refused = (trial for trial in examination.trials if trial.outcome is Outcome.REFUSED)
    return next(iter(examination.failures), None) or next(refused, None)


def describe(examination: Examination, trial: Trial) -> Failure:
    example, operation = examination.example, examination.example.operation()
    return Failure(
        workload=example.workload,
        dtype=trial.dtype or example.dtype,
        shape=list(trial.shape),
        dims=list(operation.signature.dims) if operation else [],
        kind=trial.case.kind,
        backward=trial.case.backward,
        seed=examination.seed,
        call=spelled_call(example) if example.binding else None,
        mismatch=trial.mismatch,
        smallest_shape=None,
    )


def smallest_shape(examination: Examination, trial: Trial) -> list[int] | None:
    """Only for wrong values: a search among crashes could cost a worker for each call."""
    operation = examination.example.operation()
    if not (operation and trial.mismatch and examination.worker_is_sound):
        return None
    deadline, calls = time.monotonic() + _MOST_SECONDS, 0

    def fails(shape: Shape) -> bool:
        nonlocal calls
        calls += 1
        goes_on = calls <= _MOST_CALLS and time.monotonic() < deadline
        return goes_on and examination.is_wrong_at(shape, trial.case)

    found = shrink(trial.case.shape, _ladders(operation, examination.example), fails)
    return list(found) if found != trial.case.shape else None


def shrink(shape: Shape, ladders: list[list[int]], fails: Callable[[Shape], bool]) -> Shape:
    """One dim at a time: its least size first, and then by bisection among the others."""
    for place, ladder in enumerate(ladders):
        sizes, pick = [size for size in ladder if size < shape[place]], 0
        while sizes:
            if fails(smaller := (*shape[:place], sizes[pick], *shape[place + 1 :])):
                shape, sizes = smaller, sizes[:pick]
            else:
                sizes = sizes[pick + 1 :]
            pick = len(sizes) // 2
    return shape


def _ladders(operation: Operation, example: Example) -> list[list[int]]:
    """For each dim, the sizes that lie just past a power of two, where a tile begins."""
    ladders = []
    for dim in operation.signature.dims:
        allowed, step = example.declared.domain.get(dim, Sizes()), operation.steps.get(dim, 1)
        wanted = [1, *(2**power + step for power in range(28))]
        ladders.append(sorted({found for x in wanted if (found := allowed.nearest(x, step))}))
    return ladders


def spelled_call(example: Example) -> str:
    binding, launch = example.binding, example.declared.launch
    assert binding is not None
    arguments = [*example.args, *(f"{name}={value}" for name, value in binding.keywords.items())]
    callee = str(example.entry) if binding.driver else example.callee
    if binding.setup is not None:
        callee += f"({', '.join(f'{name}={value}' for name, value in binding.setup.items())})"
    if launch and example.snippet.language == "cuda":
        callee += f"<<<({', '.join(launch.grid)}), ({', '.join(launch.block)})>>>"
    elif launch:
        callee += f"[{', '.join(launch.grid)}]"
    return f"{callee}({', '.join(arguments)})"
