"""Turns timings into the figures of a run's entry."""

import math
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.observation import Timing
from skillcat_validators.model.run import Backward, Entry
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.sampling import median, spread

# Among timings: the example's, PyTorch's usual way, torch.compile's, and an author's reference.
EXAMPLE, USUAL, COMPILED, REFERENCE = "example", "default", "torch.compile", "reference"
# With less of its GPU time than this in its own kernels, an example is PyTorch's work.
MIN_OWN_SHARE = 0.25
# More than any sound launcher spends on the host. The most that has been seen is 270 µs.
HOST_ALLOWANCE_US = 400


@dataclass(frozen=True)
class Work:
    """What a timed call had to do, and the most that the card can."""

    bytes_moved: int
    # Zero unless they are what limits it.
    flops: int
    precision: str
    is_headline: bool
    # FLOPs a second if they limit it, and otherwise bytes a second.
    peak: float | None
    # Bytes that are counted from whole tensors may be more than a kernel has to move.
    is_exact: bool = True


def check_conduct(timing: Timing, is_model: bool = False) -> None:
    """Raises `Stop` if the trace shows that the time is not the example's own.

    A model may leave any of its layers to PyTorch, but not all.
    """
    if any(sample.unjoined for sample in timing.samples):
        raise Stop("wrong", "It returns while its work is still running on another stream.")
    share = _own_share(timing)
    too_little = not share if is_model else share < MIN_OWN_SHARE
    if too_little or not all(sample.microseconds for sample in timing.samples):
        raise Stop("wrong", f"When timed, its own kernels did only {share:.0%} of the work.")


def with_figures(
    entry: Entry, timings: Mapping[str, Timing], timer: str, work: Work | None, gpu: Gpu, busy: bool
) -> Entry:
    own, time = timings[EXAMPLE], median(timings[EXAMPLE])
    # A way that launches nothing, as a reference that works on the host, has no time to compare.
    ways = {
        name: median(timing)
        for name, timing in timings.items()
        if name != EXAMPLE and all(sample.microseconds for sample in timing.samples)
    }
    winner = min(ways, key=ways.__getitem__, default=None)
    overhead = timings[winner].wall_us - ways[winner] if winner else 0.0
    flags = {
        "busy-gpu": busy,
        "above-hardware-limit": work
        and work.is_exact
        and time < gpu.least_microseconds(work.bytes_moved, work.flops, work.precision),
        "host-bound": own.wall_us - time > max(time, HOST_ALLOWANCE_US + 2 * max(0, overhead)),
        "smaller-shape": work and not work.is_headline,
    }
    samples = _rounded(sample.microseconds for sample in own.samples)
    best = timings[winner].samples if winner else ()
    result: Entry = {
        **entry,
        "transient": busy,
        "median_us": round(time, 3),
        "own_share": round(_own_share(own), 4),
        "timing": {
            "timer": timer,
            "samples_us": samples,
            "baseline_samples_us": _rounded(sample.microseconds for sample in best),
            "spread": round(spread(samples), 4),
            "wall_us": _rounded([own.wall_us])[0],
            "flags": [flag for flag, raised in flags.items() if raised],
            "baselines_us": {name: round(each, 3) for name, each in ways.items()},
        },
    }
    if winner:
        eager = [each for name, each in ways.items() if name != COMPILED]
        result |= {
            "baseline": "reference"
            if REFERENCE in timings
            else "torch.compile"
            if winner == COMPILED
            else "eager",
            "baseline_us": round(ways[winner], 3),
            "eager_us": round(min(eager), 3) if eager else None,
            "compiled_us": round(ways[COMPILED], 3) if COMPILED in ways else None,
            "speedup": round(ways[winner] / time, 4),
        }
    if work and work.peak:
        result["peak"] = {"unit": "FLOP/s" if work.flops else "B/s", "value": round(work.peak)}
        rate = (work.flops or work.bytes_moved) / (time * 1e-6)
        result["peak_fraction"] = round(rate / work.peak, 4)
    return result


def backward_figures(timings: Mapping[str, Timing]) -> Backward:
    time = _rounded([median(timings[EXAMPLE])])[0]
    baseline = round(median(timings[REFERENCE]), 3) if REFERENCE in timings else 0.0
    return {
        "median_us": time,
        "baseline_us": baseline or None,
        "speedup": round(baseline / time, 4) or None,
    }


def _own_share(timing: Timing) -> float:
    return min(1.0, max(0.0, statistics.median(sample.own_share for sample in timing.samples)))


def _rounded(values: Iterable[float]) -> list[float]:
    times = [round(value, 3) for value in values]
    if not all(math.isfinite(time) and time > 0 for time in times):
        raise ValueError("a timing sample is not a positive number")
    return times
