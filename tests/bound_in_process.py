"""Checks undeclared skills with the worker in this process, and prints their entries as JSON.

CUDA C++ runs in the stand-in for a GPU, and Triton in its interpreter. Nothing is timed.
"""

import json
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import cuda_on_cpu
from benching import target
from in_process import Direct, without_the_large_shape
from skillcat_validators.backends.base import Context
from skillcat_validators.execution import check, examination
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.model.run import new_entry


def install():
    cuda_on_cpu.install()
    examination.secrets = SimpleNamespace(randbits=random.Random(0).getrandbits)
    examination.standard_cases = without_the_large_shape(examination.standard_cases)
    check.WorkerProcess = lambda example, folder, *_: Direct(
        Context(example, folder, "sm_90", "cpu")
    )


def entries(example, folder):
    if example.settled:
        return [new_entry(example, *example.settled)]
    bench = Bench(WorkerConfig("sm_90", "cpu"), Gate(1), None, None)
    found = check.check(example, folder, bench)
    return [
        {**entry, "detail": detail, "heading": example.snippet.heading}
        for entry, detail, _ in found
    ]


if __name__ == "__main__":
    install()
    folder = Path(sys.argv[1]).resolve()
    print(json.dumps([x for each in target(folder).found.examples for x in entries(each, folder)]))
