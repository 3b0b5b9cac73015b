"""Compares skillcat's timer with Nsight Compute and triton.testing.do_bench. Needs a GPU and ncu.

python benchmarks/timer.py
"""

import csv
import statistics
import subprocess
import sys
from functools import partial

import torch

from skillcat_validators.gpu import find_gpu
from skillcat_validators.programs import find_cuda_program
from skillcat_validators.timer import measure

ADD_SIZES = (2**12, 2**18, 2**20, 2**22, 2**24, 2**26, 2**28, 700_000_000)
NCU_LAUNCHES = 7
REPEATS = 5


def cases():
    """Each is one kernel launch."""
    for size in ADD_SIZES:
        a, b, out = (torch.randn(size, device="cuda") for _ in range(3))
        yield f"add {size:,}", partial(torch.add, a, b, out=out)
    a, b, out = (torch.randn(4096, 4096, device="cuda").half() for _ in range(3))
    yield "matmul 4096³", partial(torch.matmul, a, b, out=out)


def launch_under_ncu():
    for _, call in cases():
        call()
        torch.cuda.profiler.start()
        for _ in range(NCU_LAUNCHES):
            call()
        torch.cuda.synchronize()
        torch.cuda.profiler.stop()


def ncu_times():
    options = "--clock-control none --cache-control all --profile-from-start off --csv"
    options += " --metrics gpu__time_duration.sum --print-units base"
    command = [find_cuda_program("ncu"), *options.split(), sys.executable, __file__, "--ncu"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    rows = csv.DictReader(line for line in output.splitlines() if line.startswith('"'))
    times = [float(row["Metric Value"].replace(",", "")) / 1000 for row in rows]
    starts = range(0, len(times), NCU_LAUNCHES)
    return [statistics.median(times[start : start + NCU_LAUNCHES]) for start in starts]


def repeated(time_once):
    """The median of some repeats, and their range as a share of it."""
    times = [time_once() for _ in range(REPEATS)]
    return statistics.median(times), (max(times) - min(times)) / statistics.median(times)


def main():
    from triton.testing import do_bench

    print(find_gpu().name)
    print("| Kernel | ncu, µs | skillcat, µs | Off by | Range of 5 | do_bench, µs | Range of 5 |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for reference, (name, call) in zip(ncu_times(), cases(), strict=True):
        ours, our_range = repeated(lambda c=call: statistics.median(measure(c)["samples_us"]))
        other, other_range = repeated(lambda c=call: 1000 * do_bench(c, return_mode="median"))
        off = f"{ours - reference:+.2f} µs, {ours / reference - 1:+.1%}"
        print(
            f"| {name} | {reference:.2f} | {ours:.2f} | {off} | {our_range:.1%} "
            f"| {other:.2f} | {other_range:.1%} |"
        )


if __name__ == "__main__":
    launch_under_ncu() if "--ncu" in sys.argv else main()
