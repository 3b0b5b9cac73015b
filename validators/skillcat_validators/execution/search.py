"""Tries a subject's candidates in a worker, until one computes its workload."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from skillcat_validators.binding.forms import FUSION
from skillcat_validators.binding.subject import Subject
from skillcat_validators.execution.channel import reported_stop
from skillcat_validators.execution.workers import Workers
from skillcat_validators.judging.verdict import MIN_SHAPES
from skillcat_validators.model.example import Example
from skillcat_validators.model.reply import Probed
from skillcat_validators.model.status import Killed, Stop

# A wrong guess can make a kernel loop for ever, but a right one may be compiled for each shape.
_PROBE_SECONDS = 120.0
# After this many of each, the search gives up.
_MOST_LOSSES, _MOST_FAILED_BUILDS, _MOST_COMPILE_ERRORS = 4, 3, 24
# After this many compile errors, a workload is no longer tried in that dtype.
_ERRORS_OF_A_KIND = 3
# How many more are tried once a candidate has held on some probes and failed on others.
_MOST_RIVALS = 8


@dataclass
class Search:
    # The call that held on most probes.
    found: Example | None = None
    # Whether there was any call to try, as there is none of a function that takes no tensor.
    tried: bool = False
    # Whether some call launched a kernel, and whether one then ended without a fault.
    launched: bool = False
    ran: bool = False
    # Why its code could not be loaded, if it never could.
    obstacle: Stop | None = None


def search(subject: Subject, workers: Workers, seconds: float) -> Search:
    """The time counts from the end of the first candidate, which pays for the build."""
    result, deadline = Search(), math.inf
    losses, best = workers.losses, (MIN_SHAPES - 1, 0)
    builds: dict[object, bool] = {}
    rivals, compile_errors = 0, Counter[object]()
    for candidate in subject.candidates():
        result.tried = True
        build = candidate.callee, "<" in candidate.callee and candidate.dtype
        is_rival = result.found is None or candidate.workload in (result.found.workload, FUSION)
        kind = candidate.workload, candidate.dtype
        if not (is_rival and builds.get(build, True) and compile_errors[kind] < _ERRORS_OF_A_KIND):
            continue
        if stop := _load(candidate, workers):
            builds[build] = False
            result.obstacle = result.obstacle or stop
        elif probed := _probe(candidate, workers):
            builds[build], result.ran = True, result.ran or probed.ran
            result.launched |= probed.launched
            compile_errors[kind] += probed.did_not_compile and not probed.held
            rivals += result.found is not None and candidate.workload != FUSION
            score = probed.held, -probed.failed
            if score > best and (found := _with_options(candidate, probed)):
                best, result.found = score, found
                if not probed.failed:
                    break
        deadline = min(deadline, workers.clock() + seconds)
        if (
            rivals >= _MOST_RIVALS
            or workers.losses - losses >= _MOST_LOSSES
            or sum(not built for built in builds.values()) >= _MOST_FAILED_BUILDS
            or (compile_errors.total() >= _MOST_COMPILE_ERRORS and not result.ran)
            or workers.clock() > deadline
        ):
            break
    return replace(result, obstacle=None) if any(builds.values()) else result


def _load(candidate: Example, workers: Workers) -> Stop | None:
    workers.allow()
    try:
        reply = workers.observe("load", example=candidate)
    except Killed:
        raise
    except Stop as stop:
        return stop
    return reported_stop(reply) if "stop" in reply else None


def _probe(candidate: Example, workers: Workers) -> Probed | None:
    workers.allow(_PROBE_SECONDS)
    try:
        reply = workers.observe("probe")
    except Stop as stop:
        if isinstance(stop, Killed):
            raise
        return None
    if "stop" in reply and (stop_ := reported_stop(reply)).status == "harness-error":
        raise stop_
    return reply.get("probed")


def _with_options(candidate: Example, probed: Probed) -> Example | None:
    """The skill's code may have written the reply."""
    found = replace(candidate, options=probed.options)
    try:
        found.operation()
    except ValueError:
        return None
    return found
