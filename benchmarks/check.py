"""Measures how soon `catalog check` gives a verdict: python benchmarks/check.py

One `--watch` session gives both figures. It starts with an empty compiler cache, and each save
changes the kernel's own source, so that every specialisation is compiled again. Each save
cancels the check before it, and only the last check is timed.
"""

import argparse
import contextlib
import json
import os
import queue
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from pathlib import Path

import psutil

KERNEL = Path(__file__).parents[1] / "skills/kernel-checker/examples/softmax.py"
FIRST_SECONDS, SAVE_SECONDS = 12, 3
PHASES = {
    "reading": "the file is read and its entry found",
    "judge": "the judge has imported PyTorch and opened the device",
    "worker": "the worker has done so too",
    "binding": "the probes have bound it",
    "verdict": "first verdict: every case but the headline shape, in one dtype",
    "cases": "the headline shape and the other dtypes",
    "sanitizer": "the sanitizer",
    "end": "torch.compile and the timing",
}


class Watcher:
    def __init__(self, file: Path, device: str, deadline: float) -> None:
        self._deadline = deadline
        self._lines: queue.SimpleQueue[tuple[float, str]] = queue.SimpleQueue()
        command = ["check", str(file), "--watch", "--device", device, "--format", "json"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "skillcat", *command],
            env=os.environ | {"XDG_CACHE_HOME": str(file.parent / "cache")},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True).start()

    def wait_for(self, *starts: str) -> tuple[float, str]:
        """The next line that starts so, and when it came. Raises `queue.Empty` at the deadline."""
        while True:
            when, line = self._lines.get(timeout=max(0, self._deadline - time.monotonic()))
            if line.startswith(starts):
                return when, line
            if line == "ended":
                sys.exit("The command ended by itself.")
            if line.strip() and not line.startswith(("Waiting", "Saved", "Phases")):
                print(f"    {line.rstrip()[:1500]}")

    def pass_over_results(self) -> None:
        while not self._lines.empty():
            self._lines.get()

    def stop(self) -> None:
        started, begun = psutil.Process(self.process.pid).children(recursive=True), time.monotonic()
        self.process.send_signal(signal.SIGINT)
        self.process.wait()
        seconds, left = time.monotonic() - begun, psutil.wait_procs(started, timeout=2)[1]
        print(
            f"Ctrl-C ended it in {seconds:.1f} s, and left {len(left)} of {len(started)} processes."
        )

    def _read(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._lines.put((time.monotonic(), line))
        self._lines.put((time.monotonic(), "ended"))


def save(file: Path, number: int, is_right: bool = True) -> float:
    """By renaming, as many editors do."""
    code = KERNEL.read_text(encoding="utf-8").replace("weights", f"weights_{number}")
    code = code if is_right else code.replace('-float("inf")', "0.0")
    file.with_suffix(".new").write_text(code, encoding="utf-8")
    file.with_suffix(".new").replace(file)
    return time.monotonic()


def show_phases(seconds: dict[str, float]) -> None:
    for phase, end in sorted(seconds.items(), key=lambda item: item[1]):
        print(f"  {end:6.2f} s  {PHASES.get(phase, phase)}")


def verdict(watcher: Watcher, word: str, since: float, what: str) -> float:
    seconds = watcher.wait_for(word)[0] - since
    found = re.findall(r"(\w+) ([\d.]+) s", watcher.wait_for("Phases")[1])
    phases = {phase: float(end) for phase, end in found}
    print(f"{what}: {seconds:.2f} s, of which {seconds - phases['verdict']:.2f} s before these.")
    show_phases(phases)
    return seconds


def measure(watcher: Watcher, file: Path, started: float, saves: int) -> None:
    first = verdict(watcher, "right so far", started, "From process start")
    # Nobody edits faster than the spare workers start.
    time.sleep(min(first, 8))
    watcher.pass_over_results()
    verdict(watcher, "limited", save(file, 0, is_right=False), "A save with a planted fault")
    waits = []
    for number in range(1, saves + 1):
        time.sleep(SAVE_SECONDS)
        watcher.pass_over_results()
        waits.append(verdict(watcher, "right so far", save(file, number), f"Save {number}"))
    print(f"First verdict: {first:.2f} s (target {FIRST_SECONDS} s).")
    print(f"After a save: {statistics.median(waits):.2f} s (target {SAVE_SECONDS} s).")

    document = json.loads(watcher.wait_for("{")[1])
    [entry] = document["runs"][0]["examples"]
    print("The last check, to its end:")
    show_phases(document["seconds"])
    keys = ("status", "median_us", "eager_us", "compiled_us", "peak_fraction", "sanitizer")
    print("  " + ", ".join(f"{key} {entry[key]}" for key in keys))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    parser.add_argument("--saves", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=55, help="When to give up.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, KERNEL.name)
        file.write_bytes(KERNEL.read_bytes())
        started = time.monotonic()
        watcher = Watcher(file, given.device, started + given.seconds)
        try:
            measure(watcher, file, started, given.saves)
        except queue.Empty:
            print(f"Stopped after {given.seconds:g} s. Pass --seconds for the rest.")
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                watcher.stop()


if __name__ == "__main__":
    main()
