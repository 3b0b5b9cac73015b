"""What a user should do next, and the exit status that says the same to a script."""

import math
import re
from collections.abc import Iterable, Iterator

from skillcat.check.request import Request
from skillcat.check.restating import NOT_ITS_ARGUMENTS
from skillcat_kernels import WORKLOADS
from skillcat_validators.model.failure import Failure, Mismatch
from skillcat_validators.model.run import Entry
from skillcat_validators.model.status import FAULTS

PASSED = ("verified", "self-checked")
WRONG, UNUSABLE, NO_VERDICT = 1, 2, 3
# A copy or a matmul of PyTorch's own sets the limit, and kernels seldom come nearer to it.
_NEAR_THE_LIMIT = 0.85
_LAUNCH_BOUND_US = 6
_LEAST_SAMPLES = 3


def exit_status(entries: Iterable[Entry]) -> int:
    statuses = {entry["status"] for entry in entries}
    if statuses & {*FAULTS, "limited"}:
        return WRONG
    return NO_VERDICT if statuses - {*PASSED} else 0


def advice(entry: Entry, failure: Failure | None, request: Request) -> Iterator[str]:
    status, reason = entry["status"], entry["reason"]
    # A plain call of a function leaves nothing to guess.
    if failure and re.search(r"[\[<=]|, [^,]+, [^,]+, ", failure["call"] or ""):
        yield (
            "We chose that call. If it is not the one that you meant, add a function that takes "
            "the tensors and launches the kernel."
        )
    if failure and failure["mismatch"] and (factor := _common_factor(failure["mismatch"])):
        yield (
            f"The worst elements are all {factor:.4g} times what is expected. Look at a scale that "
            "they share, such as a sum that misses some of its terms."
        )
    if status in PASSED:
        yield from _on_speed(entry, request)
    elif "too little free memory" in reason or "too large" in reason:
        yield "This is no fault of the kernel. Pass a smaller --shape."
    elif reason.endswith("has no backward pass."):
        yield "Launch its kernels from a torch.autograd.Function, or leave out --backward."
    elif status == "needs-package":
        yield (
            "Install what is missing where `catalog` is installed, or put a module of your own "
            "beside the file. `catalog doctor` says how to get a GPU library or a compiler."
        )
    elif status == "needs-hardware" and request.on_cpu:
        yield "Run it on a machine with an NVIDIA GPU, without --device cpu."
    elif status == "harness-error":
        yield "This is a fault of skillcat's, and says nothing about the kernel."
    elif status == "timeout":
        yield "Look for a loop that never ends or a barrier that some threads miss."
    elif status == "inconclusive" and reason.startswith("The reference or"):
        yield "This says nothing about the kernel. Mend the reference, and check again."
    elif status == "inconclusive" and reason.startswith("The reference does not take"):
        yield "This says nothing about the kernel. If the error is not one of shapes, mend it."
    elif status == "inconclusive" and reason.startswith("Named "):
        yield "Make it compute what its name says or, if the result is what you want, rename it."
    elif reason == NOT_ITS_ARGUMENTS and not entry["workload"]:
        yield "Give it the same parameters as the reference, in the same order."
    elif status == "inconclusive" and not entry["declared"]:
        yield (
            "Say what it should compute with --workload ID, or with --reference FILE for a "
            "PyTorch function."
            if not request.workload
            else f"Give it a function that {_contract(request.workload)}, and check that its dtype "
            "and any --shape are ones that it can take."
        )


def _contract(workload: str) -> str:
    signature = WORKLOADS[workload].operation(WORKLOADS[workload].dtypes[0]).signature
    inputs, results = (
        ", ".join(f"{x.name}[{', '.join(x.shape.split())}]" for x in operands)
        for operands in (signature.inputs, signature.results)
    )
    return f"takes {inputs or 'no tensor'} and returns {results}"


def _common_factor(mismatch: Mismatch) -> float | None:
    pairs = [(float(each["got"]), float(each["expected"])) for each in mismatch["worst"]]
    if len(pairs) < _LEAST_SAMPLES or not all(x and math.isfinite(x) for p in pairs for x in p):
        return None
    expected, ratios = [x for _, x in pairs], [got / x for got, x in pairs]
    # Among values that are alike, an offset would look like a factor.
    if max(expected) - min(expected) < 0.1 * max(map(abs, expected)):
        return None
    is_common = max(ratios) - min(ratios) < 0.02 * min(abs(ratios[0]), abs(ratios[0] - 1))
    return ratios[0] if is_common else None


def _on_speed(entry: Entry, request: Request) -> Iterator[str]:
    if request.on_cpu:
        yield "Check it on a GPU for its speed, and for races."
    peak, share = entry.get("peak"), entry["peak_fraction"]
    if not (peak and share):
        return
    is_matmul = peak["unit"] == "FLOP/s"
    if (entry["median_us"] or 0) < _LAUNCH_BOUND_US:
        yield "At this size the launch takes much of the time. Tune it at a larger --shape."
    elif share >= _NEAR_THE_LIMIT:
        less = "do fewer FLOPs or use a narrower dtype" if is_matmul else "fuse it with a neighbour"
        yield f"Little is left to gain by tuning. To go faster, {less}."
    else:
        how = (
            "Use the matrix units on 16-bit inputs, with larger tiles and more pipeline stages."
            if is_matmul
            else "Read each input once, in wide contiguous loads, and tune the tile and the warps."
        )
        yield f"At the limit it would be {1 / share:.1f}× as fast. {how}"
