"""Holds what a call gave against what it should have given."""

from typing import NamedTuple

import torch
from torch import Tensor

from skillcat_kernels.dtypes import TF32
from skillcat_kernels.signature import Accuracy, Closeness
from skillcat_kernels.tolerance import Comparison, compare
from skillcat_validators.judging.expectation import Expectation, Expected
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.judging.mismatch import locate
from skillcat_validators.model.failure import Mismatch
from skillcat_validators.model.observation import Observation


class Leeway(NamedTuple):
    """What an example may do beyond its dtype's own tolerance."""

    # Whether it can have multiplied float32 in TF32, and whether it then had to say so.
    tf32_possible: bool = False
    tf32_allowed: bool = True
    closeness: Closeness | None = None
    # The inputs for which it must give a gradient, if it gives any.
    gradients_owed: tuple[str, ...] = ()


class Finding(NamedTuple):
    # The end of a sentence, such as "the result is off in 3 of 7 elements".
    problem: str | None
    error: float = 0.0
    tf32: bool = False
    mismatch: Mismatch | None = None


def assess(seen: Observation, expectation: Expectation, leeway: Leeway) -> Finding:
    given = seen.gradients
    # One that prepares its gradient in the forward pass may fairly keep it in an input.
    prints = expectation.fingerprints if given is None else {}
    if any(seen.fingerprints.get(name) != value for name, value in prints.items()):
        return Finding("it changed its inputs")
    if missing := [x.label for name, x in expectation.results.items() if name not in seen.results]:
        return Finding(f"{missing[0]} is missing")
    if expectation.unlikely:
        return Finding(f"it {expectation.unlikely}")
    pairs = [(seen.results[name], expected) for name, expected in expectation.results.items()]
    if given is not None:
        for name, expected in expectation.gradients.items():
            if name in given:
                pairs.append((given[name], expected))
            elif name in leeway.gradients_owed:
                return Finding(f"{expected.label} is missing")

    findings = [_finding(*pair, expectation.conditioning, leeway) for pair in pairs]
    first = next((each for each in findings if each.problem), Finding(None))
    return first._replace(error=max(f.error for f in findings), tf32=any(f.tf32 for f in findings))


def rehearse(device: str) -> None:
    """Opens the device, and has it load the code that drawing and comparing need."""
    for dtype in (torch.float32, torch.float16):
        values = torch.randn(64, 1024, device=device).to(dtype)
        fingerprint(values)
        compare(values, values.double().clone(), "float16", Accuracy())


def _finding(got: Tensor, expected: Expected, conditioning: float, leeway: Leeway) -> Finding:
    if _family(got.dtype) != _family(getattr(torch, expected.dtype)):
        dtype = str(got.dtype).removeprefix("torch.")
        return Finding(f"{expected.label} has dtype {dtype}, not {expected.dtype}")

    def at(precision: str) -> Comparison:
        return compare(
            got,
            expected.values,
            precision,
            expected.accuracy,
            conditioning=conditioning,
            terms=expected.terms,
            closeness=leeway.closeness,
        )

    comparison = at(expected.precision)
    may_be_tf32 = leeway.tf32_possible and expected.precision == "float32"
    if comparison.problem and may_be_tf32 and not (coarse := at(TF32)).problem:
        undeclared = "is only as precise as TF32, and `precision: tf32` is not declared"
        problem = None if leeway.tf32_allowed else f"{expected.label} {undeclared}"
        return Finding(problem, coarse.error or 0.0, tf32=True)
    problem = comparison.problem and f"{expected.label} {comparison.problem}"
    mismatch = locate(expected.label, *comparison.elements) if comparison.elements else None
    return Finding(problem, comparison.error or 0.0, mismatch=mismatch)


def _family(dtype: torch.dtype) -> tuple[bool, bool]:
    return dtype.is_floating_point, dtype.is_complex
