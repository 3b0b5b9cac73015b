"""Judges one call of an example against its author's own reference."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

from skillcat_kernels.dtypes import TF32
from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_kernels.signature import Shape, Signature
from skillcat_validators.judging.comparison import Finding, Leeway, assess
from skillcat_validators.judging.expectation import Expectation, Expected
from skillcat_validators.judging.judge import TRIVIAL_ELEMENTS, leeway_of, trial_of
from skillcat_validators.judging.own_expectation import of_author, only_finite
from skillcat_validators.judging.verdict import Outcome, Trial
from skillcat_validators.model import own_reference as own
from skillcat_validators.model.example import Example
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.own_reference import Facts, Note, companion
from skillcat_validators.model.status import Stop

_PRODUCT = re.compile(r"\bdot|(?<!ga)mma|gemm|matmul|cublas", re.IGNORECASE)
_NOTES: dict[Note, str] = {
    "no-float64": "The reference does not run in float64, so it was trusted in less precision.",
    "no-room": "The reference had no room in float64, so it was trusted in less precision.",
    "constants-kept": (
        "The entry holds tensors that the reference lacks, so parameters that start as ones or "
        "zeros were left so."
    ),
    "not-varied": "Other signs and scales were not tried, since the inputs seem to need theirs.",
    "guessed-shapes": "We chose the shapes of its inputs; `--shape` gives others.",
}
_IN_SOME_BLOCKS = "in some blocks of a result that is too large to draw"
_UNDECLARED_TF32 = "it is only as precise as TF32, and `precision: tf32` is not declared"
_DISAGREES = "The reference gives other results in float64, and either was accepted."


def against_author(
    example: Example,
    case: Case,
    seen: Observation,
    signature: Signature,
    fingerprints: Mapping[str, int],
    facts: Facts,
) -> Trial:
    """`seen` holds the reference's results too. The fingerprints are of the inputs as drawn."""
    shape = next((x.size({}) for x in signature.inputs), ())
    elements = sum(math.prod(x.size({})) for x in signature.inputs)
    expected, agrees = of_author(signature, seen, fingerprints, case.kind)
    if not agrees and case.kind != ORDINARY.name:
        return Trial(case, shape, Outcome.EXCUSED)
    # An author's result may be one of the inputs.
    seen, leeway = replace(seen, aliased=False), _leeway(example, expected, facts)
    first = expected.results[signature.results[0].name]
    if case.kind == own.LARGE and facts.multiplies and _is_coarse(first, leeway):
        # Rounding a factor moves a large product far, so only an overflow can be told.
        expected, leeway = only_finite(expected), leeway._replace(closeness=None)
    elif case.kind != ORDINARY.name and leeway.closeness:
        # It was declared for the author's scale. Whichever of it and ours is wider will do.
        ours = leeway._replace(closeness=None)
        leeway = leeway if assess(seen, expected, ours).problem else ours

    # Room that PyTorch's own TF32 has earned in float32 must not be widened for TF32 again.
    may_be_tf32, leeway = leeway.tf32_possible, leeway._replace(tf32_possible=False)
    finding = assess(seen, expected, leeway)
    if finding.problem and may_be_tf32 and first.precision == "float32":
        coarse = assess(seen, of_author(signature, seen, fingerprints, case.kind, True)[0], leeway)
        if not coarse.problem:
            finding = Finding(None if leeway.tf32_allowed else _UNDECLARED_TF32, coarse.error, True)
    finding = _in_whole(finding, seen, expected, signature)
    # A small update is within the tolerance of no update at all.
    for name in set(signature.in_place.values()) - set(example.declared.in_place.values()):
        if seen.fingerprints.get(name) == fingerprints[name] and elements >= TRIVIAL_ELEMENTS:
            finding = Finding(f"it leaves `{name}` as it was, and the reference changes it")
    trial = trial_of(case, shape, seen, finding, "self-check-failed", elements)
    is_plain = case.kind == ORDINARY.name and elements >= TRIVIAL_ELEMENTS
    if leeway.closeness and trial.outcome is Outcome.HELD and is_plain:
        zeros = replace(seen, results={k: x.new_zeros(x.shape) for k, x in seen.results.items()})
        strict = leeway._replace(closeness=None)
        if assess(zeros, expected, strict).problem and not assess(zeros, expected, leeway).problem:
            raise Stop("inconclusive", "Its declared tolerance is so wide that zeros would pass.")
    notes = [_NOTES[note] for note in facts.notes if case.kind == ORDINARY.name]
    return replace(
        trial,
        dtype=first.dtype,
        precision=trial.precision or first.precision,
        gradients=tuple(name for name in trial.gradients if name in expected.gradients),
        notes=(*notes, *[_DISAGREES] * (not agrees)),
    )


def _leeway(example: Example, expected: Expectation, facts: Facts) -> Leeway:
    declared = example.declared
    has_products = facts.multiplies or declared.precision or _PRODUCT.search(example.snippet.code)
    leeway = leeway_of(example, bool(has_products), None)
    # Unless all are demanded, some inputs may be constants with no gradient.
    owed = tuple(expected.gradients) if declared.gradients is True else leeway.gradients_owed
    # PyTorch itself convolves in TF32, unless it is told otherwise.
    return leeway._replace(gradients_owed=owed, tf32_allowed=leeway.tf32_allowed or facts.convolves)


def _is_coarse(result: Expected, leeway: Leeway) -> bool:
    return result.precision in (TF32, "float16", "bfloat16") or leeway.tf32_allowed


def _in_whole(
    finding: Finding, seen: Observation, expected: Expectation, signature: Signature
) -> Finding:
    """Where only some blocks of a tensor were compared, tells of places in the whole of it."""
    problem = finding.problem or ""
    groups = (
        (expected.results, seen.results, signature.results),
        (expected.gradients, seen.gradients or {}, signature.inputs),
    )
    for tensors, given, operands in groups:
        for name, each in tensors.items():
            starts = given.get(companion(own.STARTS, name))
            if starts is not None and problem.startswith(f"{each.label} is off"):
                shape = next((x.size({}) for x in operands if x.name == name), ())
                return _moved(finding, starts.tolist(), shape)
    return finding


def _moved(finding: Finding, starts: list[int], shape: Shape) -> Finding:
    def index(block: int, offset: int) -> list[int]:
        place = starts[block] + offset
        return [place // math.prod(shape[d + 1 :]) % n for d, n in enumerate(shape)] or [place]

    def first(found: re.Match[str]) -> str:
        return f"first at {index(int(found[1]), int(found[2]))}"

    problem = re.sub(r"first at \[(\d+), (\d+)\]", first, str(finding.problem))
    if mismatch := finding.mismatch:
        mismatch = {
            **mismatch,
            "shape": list(shape),
            "where": "everywhere" if mismatch["where"] == "everywhere" else _IN_SOME_BLOCKS,
            "worst": [{**each, "index": index(*each["index"])} for each in mismatch["worst"]],
            "picture": [],
        }
    problem = problem.replace(" elements", " chosen elements", 1)
    return finding._replace(problem=problem, mismatch=mismatch)
