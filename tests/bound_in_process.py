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
from in_process import Direct
from skillcat_validators.backends.base import Context
from skillcat_validators.execution import check, examination
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.judging.cases import standard_cases
from skillcat_validators.model.observation import Case
from skillcat_validators.model.run import new_entry


def few_cases(operation, *rest):
    """Each small shape once, or two in float16, and hard inputs and gradients at only one."""
    small, dtype = operation.shapes.small, operation.signature.inputs[0].dtype
    if dtype == "bfloat16":
        return []
    if operation.matrix_flops or dtype == "float16":
        small = small[:2]
    # A ragged shape tells most, but the interpreter is slow on its many rows.
    thorough = small[-1] if len(small[-1]) == 1 else small[0]
    return [
        case
        for case in standard_cases(operation, *rest)
        if case.shape == thorough or (case.shape in small and case == Case(case.shape))
    ]


def install():
    cuda_on_cpu.install()
    examination.secrets = SimpleNamespace(randbits=random.Random(0).getrandbits)
    examination.standard_cases = few_cases
    check.WorkerProcess = lambda example, folder, *_: Direct(
        Context(example, folder, "sm_90", "cpu")
    )


def entries(example, folder):
    if example.settled:
        return [{**new_entry(example, *example.settled), "detail": ""}]
    bench = Bench(WorkerConfig("sm_90", "cpu"), Gate(1), None, None)
    found = check.check(example, folder, bench)
    return [{**x.entry, "detail": x.detail, "heading": example.snippet.heading} for x in found]


if __name__ == "__main__":
    install()
    folder = Path(sys.argv[1]).resolve()
    print(json.dumps([x for each in target(folder).found.examples for x in entries(each, folder)]))
