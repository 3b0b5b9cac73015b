"""Makes each of `check`'s requests with the worker in this process, and prints what it found.

Standard input has them as JSON, by name. One with `again` is then made as its failure says.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

import bound_in_process
from in_process import Direct
from skillcat.bench.details import detail_of
from skillcat.check.advice import advice, exit_status
from skillcat.check.entry import tasks
from skillcat.check.request import Request, named
from skillcat.check.restating import for_a_user
from skillcat.check.sources import read_sources
from skillcat_validators.backends.base import Context
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.entry_check import EntryCheck
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.execution.workers import Workers


def checked(request):
    sources = read_sources([x.file for x in (request.kernel, request.reference) if x])
    [task] = tasks(request, sources)
    workers = Workers(lambda: Direct(Context(task.example, sources.root, "sm_90", "cpu")))
    bench = Bench(WorkerConfig("sm_90", "cpu"), Gate(1), None, None)
    [found] = EntryCheck(task, sources.root, Path(), bench, workers).run()
    # A sandbox's copies lie in a folder whose name is taken out in the same way.
    found = for_a_user(found)._replace(detail=found.detail.replace(f"{sources.root}/", ""))
    detail = detail_of(found, 0, sources.texts.get)
    detail["advice"] = list(advice(found.entry, found.failure, request))
    return {**found.entry, **detail, "exit": exit_status([found.entry])}


def answers(file, reference=None, again=False, shape=None, **asked):
    asked["shapes"] = ((tuple(shape),),) if shape else ()
    request = Request(named(file), reference=reference and named(reference), **asked)
    found = checked(request)
    if again:
        failure = found["failure"]
        asked = {"workload": failure["workload"], "dtypes": (failure["dtype"],)}
        asked |= {"shapes": ((tuple(failure["shape"]),),), "seed": failure["seed"]}
        found["again"] = checked(replace(request, **asked))
    return found


if __name__ == "__main__":
    bound_in_process.install()
    print(json.dumps({name: answers(**asked) for name, asked in json.load(sys.stdin).items()}))
