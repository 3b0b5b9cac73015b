"""What a call should have given by an author's reference, and how closely.

The reference's own error, in the inputs' dtypes and against float64, shows how hard the problem is.
"""

import math
from collections.abc import Mapping
from dataclasses import replace

import torch
from torch import Tensor

from skillcat_kernels.dtypes import DTYPES, FLOAT8, TF32
from skillcat_kernels.signature import Accuracy, Operand, Signature
from skillcat_kernels.tolerance import ELEMENT_UNITS, OVERALL_UNITS, unit_error
from skillcat_validators.judging.expectation import Expectation, Expected, of_observation
from skillcat_validators.model import own_reference as own
from skillcat_validators.model.observation import Observation
from skillcat_validators.model.own_reference import companion

# We cannot see how long its sums are. They are taken in float32, so count little in 16 bits.
_SLACK, _COARSE_SLACK = 4.0, 1.5
# A kernel may be this many times as far from float64 as PyTorch is.
_MARGIN = 3.0
# Beyond this error, the reference means something else in float64, or loses all its precision.
_MOST_NATIVE_ERROR = 0.03
# Far from one, a fast exponential or `exp(x) - 1` loses digits in any right kernel.
_CONDITIONING = {own.LARGE: 32.0, own.SMALL: 32.0}
_SHORT_ROW = 16


def of_author(
    signature: Signature,
    seen: Observation,
    fingerprints: Mapping[str, int],
    kind: str,
    tf32: bool = False,
) -> tuple[Expectation, bool]:
    """And whether the reference agrees with itself in float64. TF32 can stand for float32."""
    gradients = _role(seen.gradients or {}, own.NATIVE)
    known = {x.name for x in signature.inputs}
    parameters = [
        Operand(name, "", str(x.dtype).removeprefix("torch."))
        for name, x in gradients.items()
        if name not in known
    ]
    exact = Observation(
        _role(seen.results, own.EXACT),
        _role(seen.gradients or {}, own.EXACT),
        {**fingerprints, **{x.name: 0 for x in parameters}},
    )
    plain = of_observation(replace(signature, inputs=(*signature.inputs, *parameters)), exact)

    def coarsened(x: Expected) -> Expected:
        return replace(x, precision=TF32) if tf32 and x.precision == "float32" else x

    groups, agrees = [], True
    for expected, given in ((plain.results, seen.results), (plain.gradients, seen.gradients or {})):
        pairs = {name: _calibrated(coarsened(x), name, given) for name, x in expected.items()}
        groups.append({name: x for name, (x, _) in pairs.items()})
        agrees &= all(agreed for _, agreed in pairs.values())
    prints = {name: value for name, value in plain.fingerprints.items() if name in known}
    return Expectation(groups[0], groups[1], prints, _CONDITIONING.get(kind, 1.0)), agrees


def only_finite(expectation: Expectation) -> Expectation:
    """Any value of about the right size will do."""
    results = {
        name: replace(x, terms=2**10 * float(_sizes(x.values).max())) if x.values.numel() else x
        for name, x in expectation.results.items()
    }
    return replace(expectation, results=results)


def _role(tensors: Mapping[str, Tensor], role: str) -> dict[str, Tensor]:
    prefix = companion(role, "")
    return {name.removeprefix(prefix): x for name, x in tensors.items() if name.startswith(prefix)}


def _calibrated(plain: Expected, name: str, given: Mapping[str, Tensor]) -> tuple[Expected, bool]:
    exact, native, got = plain.values, given[companion(own.NATIVE, name)], given.get(name)
    unit = unit_error(plain.precision)
    if got is not None and got.numel() != exact.numel():
        got = None
    if not unit:
        # A rounding can tip an index or a count either way.
        if got is not None:
            exact = torch.where(got.reshape(exact.shape) == native, native, exact)
        return replace(plain, values=exact), True
    if not exact.numel() or exact.is_complex():
        return replace(plain, accuracy=Accuracy(slack=_SLACK * plain.accuracy.slack)), True

    exact, native = exact.double(), native.double()
    size, finite = _sizes(exact), exact.isfinite() & native.isfinite()
    miss = (native - exact).abs().masked_fill_(~finite, 0)
    same = finite | (native == exact) | (native.isnan() & exact.isnan())
    # A short row says little of the terms that cancel in it, so the whole result has a say.
    is_short = exact.dim() == 0 or exact.shape[-1] < _SHORT_ROW
    terms = plain.terms + _typical(size) / (4 if is_short else 16) * (exact.numel() > 1)
    if (cancelling := given.get(companion(own.TERMS, name))) is not None:
        terms = terms + cancelling
    error = float(miss.norm() / (size + terms).norm().clamp_min(1e-150))
    agrees = error <= max(_MOST_NATIVE_ERROR, unit) and bool(same.all())

    slack = plain.accuracy.slack * (_COARSE_SLACK if unit > DTYPES["float32"].unit else _SLACK)
    if agrees:
        slack = max(slack, _MARGIN * error / (OVERALL_UNITS * unit))
    share = min(ELEMENT_UNITS * slack * unit, 0.125)
    row = size.square().mean(-1, keepdim=True).sqrt() if size.dim() else size
    if agrees and unit < DTYPES[FLOAT8].unit:
        # A few elements that a rounding tipped over a step must not excuse all the others.
        beyond = (_MARGIN * miss.clamp(max=8 * _typical(miss)) / share - size - row - terms).max()
        terms = terms + max(0.0, float(beyond))
    if got is not None and not got.is_complex():
        # Where the two differ by more than a kernel may, either is right.
        values = got.reshape(exact.shape).double()
        apart = ~same | (_MARGIN * miss > share * (size + row + terms)) | (not agrees)
        nearer = (values - native).abs() < (values - exact).abs().nan_to_num(math.inf, math.inf)
        nearer |= (values == native) | (values.isnan() & native.isnan())
        exact = torch.where(apart & nearer, native, exact)
    return replace(plain, values=exact, accuracy=Accuracy(slack=slack), terms=terms), agrees


def _sizes(values: Tensor) -> Tensor:
    return (values if values.is_complex() else values.double()).abs().nan_to_num(0, 0, 0)


def _typical(sizes: Tensor) -> float:
    return float(sizes.square().mean().sqrt())
