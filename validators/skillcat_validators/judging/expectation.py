"""What a call should have given, by a workload's reference or by an author's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from torch import Tensor

from skillcat_kernels.calling import Tracked, results_of, widened
from skillcat_kernels.dtypes import DTYPES, FLOAT8
from skillcat_kernels.operation import Function, Operation
from skillcat_kernels.signature import Accuracy, Operand, Role, Signature
from skillcat_kernels.tolerance import unit_error
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.model.observation import Case, Observation

# A gradient is computed from results that were already rounded.
_GRADIENT_SLACK = 2


@dataclass(frozen=True)
class Expected:
    # As a reason names it.
    label: str
    values: Tensor
    dtype: str
    precision: str
    accuracy: Accuracy
    terms: Tensor | float = 0.0


@dataclass(frozen=True)
class Expectation:
    results: Mapping[str, Expected]
    gradients: Mapping[str, Expected] = field(default_factory=dict)
    # Of the inputs that must be left as they were.
    fingerprints: Mapping[str, int] = field(default_factory=dict)
    conditioning: float = 1.0
    # Why a random result cannot have come from the right distribution.
    unlikely: str | None = None


def of_workload(
    operation: Operation, inputs: Sequence[Tensor], case: Case, seen: Observation
) -> Expectation:
    signature, chance = operation.signature, operation.chance
    wide, drawn, unlikely = widened(inputs), [], None
    if chance and (out := seen.results.get("out")) is not None and out.numel() == inputs[0].numel():
        drawn = [chance.drawn(out)]
        unlikely = chance.problem(drawn[0])
    elif chance:
        # Its result is missing or misshapen, which any expectation will show.
        drawn = [wide[0] != 0]
    reference = (lambda x: operation.reference(x, *drawn)) if drawn else operation.reference
    exact = observe(reference, signature, wide, case)
    prints = {x.name: fingerprint(t) for x, t in zip(signature.inputs, inputs, strict=True)}
    found = of_observation(signature, replace(exact, fingerprints=prints))

    def with_terms(group: Mapping[str, Expected]) -> dict[str, Expected]:
        operands = [x for x in (*signature.inputs, *signature.results) if x.name in group]
        terms = {x.name: x.accuracy.terms(*wide) for x in operands if x.accuracy.terms}
        return {name: replace(x, terms=x.terms + terms.get(name, 0.0)) for name, x in group.items()}

    return Expectation(
        with_terms(found.results),
        with_terms(found.gradients),
        found.fingerprints,
        operation.kind(case.kind).conditioning,
        unlikely,
    )


def observe(
    function: Function, signature: Signature, inputs: Sequence[Tensor], case: Case
) -> Observation:
    """What one of a workload's own functions gives."""
    named = {x.name: tensor for x, tensor in zip(signature.inputs, inputs, strict=True)}
    tracked = Tracked(named, signature.differentiable if case.backward else ())
    scalars = signature.scalar_values(case.shape, case.seed)
    results = results_of(function, list(tracked.inputs.values()), scalars)
    return Observation(
        {x.name: tensor.detach() for x, tensor in zip(signature.results, results, strict=True)},
        tracked.gradients(results, case.seed) if case.backward else None,
    )


def of_observation(signature: Signature, exact: Observation) -> Expectation:
    inputs = {x.name: x for x in signature.inputs}
    slack = _GRADIENT_SLACK * max(1, *(x.accuracy.slack for x in signature.results))

    def result(operand: Operand) -> Expected:
        label = "the result" if len(signature.results) == 1 else f"the result `{operand.name}`"
        precision = _precision(signature, operand.dtype)
        values = exact.results[operand.name]
        return Expected(label, values, operand.dtype, precision, operand.accuracy)

    def gradient(name: str, values: Tensor) -> Expected:
        dtype = inputs[name].dtype
        # A whole row's gradient can cancel, so the other rows set its scale too.
        typical = float(values.double().nan_to_num(0, 0, 0).square().mean().sqrt())
        label, precision = f"the gradient for `{name}`", _precision(signature, dtype)
        return Expected(label, values, dtype, precision, Accuracy(slack=slack), typical / 4)

    read = [name for name, x in inputs.items() if signature.role(x) is Role.READ]
    return Expectation(
        {x.name: result(x) for x in signature.results},
        {name: gradient(name, values) for name, values in (exact.gradients or {}).items()},
        {name: exact.fingerprints[name] for name in read},
    )


def _precision(signature: Signature, dtype: str) -> str:
    """A result is held to the coarsest of its own dtype and those that it is computed from."""
    if not unit_error(dtype):
        return dtype
    # Eight-bit inputs are exact, but the matrix units add their products with little precision.
    coarse = DTYPES[FLOAT8].unit
    sources = ["bfloat16" if unit_error(x.dtype) >= coarse else x.dtype for x in signature.inputs]
    return max([dtype, *sources], key=unit_error)
