"""Judges one call of an example. It runs in the catalog's process, never in the skill's."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from torch import Tensor

from skillcat_kernels import WORKLOADS
from skillcat_kernels.dtypes import TF32
from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_kernels.inputs import draw_inputs
from skillcat_kernels.operation import Operation, Options, spell
from skillcat_kernels.signature import Shape, Signature
from skillcat_validators.judging import expectation
from skillcat_validators.judging.comparison import Finding, Leeway, assess
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.judging.verdict import Outcome, Trial
from skillcat_validators.model.example import Example
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.status import Stop

# An input smaller than this may fairly be answered with no kernel, as the sum of one element is.
TRIVIAL_ELEMENTS = 1024


def against_workload(
    example: Example, case: Case, seen: Observation, device: str, earlier: Sequence[Trial] = ()
) -> Trial:
    operation = example.operation()
    assert operation is not None
    inputs = draw_inputs(
        operation.signature, case.shape, device, case.seed, operation.kind(case.kind)
    )
    leeway = leeway_of(example, operation.matrix_flops is not None, operation.signature)
    finding = _assess(operation, inputs, case, seen, leeway)
    if finding.problem and _pytorch_misses(operation, inputs, case):
        return Trial(case, case.shape, Outcome.EXCUSED)
    trial = trial_of(case, case.shape, seen, finding, "wrong", operation.elements(case.shape))
    if finding.problem and not case.backward:
        for options, other in _neighbours(example, operation):
            # A variant may have other hard inputs.
            knows_it = case.kind in (kind.name for kind in (ORDINARY, *other.hard))
            if knows_it and not _assess(other, inputs, case, seen, leeway).problem:
                return _with_hint(trial, options)
    # A declaration that writes a fixed seed among the arguments has asked for fixed draws.
    if operation.chance and not finding.problem and ("seed" in example.takes or not example.args):
        trial = replace(trial, drawn=fingerprint(operation.chance.drawn(seen.results["out"])))
        repeated = any(other.drawn == trial.drawn for other in earlier)
        if repeated and operation.elements(case.shape) >= TRIVIAL_ELEMENTS:
            return trial.failing(Stop("wrong", f"{trial.where}, it repeats its random choices."))
    return trial


def matches(example: Example, inputs: Sequence[Tensor], case: Case, seen: Observation) -> bool:
    """Whether the values alone are right, as a probe asks."""
    operation = example.operation()
    assert operation is not None
    leeway = leeway_of(example, operation.matrix_flops is not None, operation.signature)
    expected = expectation.of_workload(operation, inputs, case, seen)
    return not assess(seen, replace(expected, fingerprints={}), leeway).problem


def leeway_of(example: Example, has_products: bool, signature: Signature | None) -> Leeway:
    declared = example.declared
    owed = declared.gradients
    if not isinstance(owed, tuple):
        owed = tuple(signature.differentiable) if signature else ()
    return Leeway(
        tf32_possible=has_products,
        tf32_allowed=example.declaration is None or declared.precision == TF32,
        closeness=declared.tolerance,
        gradients_owed=owed,
    )


def _assess(
    operation: Operation, inputs: Sequence[Tensor], case: Case, seen: Observation, leeway: Leeway
) -> Finding:
    return assess(seen, expectation.of_workload(operation, inputs, case, seen), leeway)


def by_pytorch(operation: Operation, inputs: Sequence[Tensor], case: Case) -> Finding:
    """How PyTorch's usual way fares on these inputs."""
    seen = expectation.observe(operation.usual_way, operation.signature, inputs, case)
    expected = expectation.of_workload(operation, inputs, case, seen)
    return assess(seen, replace(expected, fingerprints={}), Leeway())


def _pytorch_misses(operation: Operation, inputs: Sequence[Tensor], case: Case) -> bool:
    try:
        return by_pytorch(operation, inputs, case).problem is not None
    except (RuntimeError, ValueError):
        # PyTorch has no kernel for this dtype on this device, which says nothing of the input.
        return False


def _neighbours(example: Example, operation: Operation) -> Iterator[tuple[Options, Operation]]:
    """The variants with the same tensors. One that it was told not to be is no candidate."""
    shape = operation.shapes.small[0]
    tensors = operation.signature.tensors(shape)
    told = [s.name for s in operation.signature.scalars if {s.name, *s.other_names} & example.takes]
    for options in WORKLOADS[str(example.workload)].neighbours(example.options):
        if all(options.get(name) == example.options.get(name) for name in told):
            with contextlib.suppress(ValueError):
                other = replace(example, options=options).operation()
                if other and other.signature.tensors(shape) == tensors:
                    yield options, other


def _with_hint(trial: Trial, matching: Options) -> Trial:
    assert trial.stop is not None
    written = ", ".join(f"{name}: {spell(value)}" for name, value in matching.items())
    hint = f"`options: {{{written}}}`" if written else "the default options"
    stop = Stop(trial.stop.status, f"{trial.stop.reason} There it matches {hint}.")
    return replace(trial, stop=stop, matching_options=matching)


def trial_of(
    case: Case, shape: Shape, seen: Observation, finding: Finding, status: str, elements: int
) -> Trial:
    trial = Trial(case, shape, Outcome.HELD, launched=bool(seen.launches), surplus=seen.surplus)
    if finding.problem:
        trial = replace(trial, mismatch=finding.mismatch)
        return trial.failing(Stop(status, f"{trial.where}, {finding.problem}."))
    if elements >= TRIVIAL_ELEMENTS:
        if not seen.launches:
            return trial.failing(Stop("wrong", "It gave its result without launching a kernel."))
        if seen.aliased:
            return trial.failing(Stop("wrong", "Its result is only a view of an input."))
    if seen.delegated:
        return trial.failing(Stop("wrong", "It has PyTorch compute the result."))
    return replace(
        trial,
        error=finding.error,
        precision=TF32 if finding.tf32 else None,
        gradients=tuple(seen.gradients or ()),
    )
