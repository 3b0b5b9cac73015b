"""The tasks that run on a cluster's nodes. Each holds one GPU, or to compile only, one core."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skillcat import __version__
from skillcat.bench.fleet import sandbox_refusal
from skillcat_validators.execution.runner import run_jobs
from skillcat_validators.execution.schedule import Schedule
from skillcat_validators.execution.survey import Needs, survey
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Confinement, Job, Result
from skillcat_validators.model.machine import Machine
from skillcat_validators.platforms.nvidia import driver


@dataclass(frozen=True)
class Order:
    """What every task of a pass is told."""

    version: str
    confinement: Confinement
    compile_for: str | None
    needs: Needs


class Unfit(Exception):
    """No task of this pass can run on this node, so trying again there is no use."""


class OtherModel(Unfit):
    """The task was given another model of GPU than its jobs were planned for."""


class ServerLost(Exception):
    """The task may well succeed if it is tried again."""


def describe(order: Order) -> Machine:
    if order.version != __version__:
        raise Unfit(f"It has skillcat {__version__}, not {order.version}.")
    if refusal := sandbox_refusal(order.confinement):
        raise Unfit(refusal)
    return survey(order.compile_for or _own_gpu(), order.needs)


def unlike(own: Machine, others: Machine) -> str | None:
    """Why a node cannot share a run with the others of its model."""
    if differences := own.differences(others):
        return f"It differs from the other nodes with its model of GPU: {'; '.join(differences)}."
    return None


def run_batch(order: Order, jobs: Sequence[Job], sharers: int) -> list[tuple[Result, float]]:
    """Each job's result and seconds. Nothing is kept here, so running twice does no harm."""
    # The names were looked up when the run was planned.
    needs = replace(order.needs, api_names=frozenset())
    own, planned = describe(replace(order, needs=needs)), jobs[0].machine
    if own.gpu != planned.gpu:
        raise OtherModel(f"It has more than one model of GPU: {planned.gpu} and {own.gpu}.")
    if reason := unlike(own, planned):
        raise Unfit(reason)

    def lost(message: str) -> None:
        raise ServerLost(message)

    results: dict[Job, Result] = {}
    gpus = [] if order.compile_for else [_own_gpu()]
    schedule = Schedule(jobs, results.__setitem__)
    run_jobs(schedule, gpus, order.confinement, lost, sharers)
    return [(results[job], schedule.seconds[job]) for job in jobs]


def _own_gpu() -> Gpu:
    visible = driver.find_gpus()
    if not visible:
        raise Unfit("Ray counts a GPU there, but no NVIDIA GPU was found.")
    if len(visible) > 1:
        raise Unfit("Ray left CUDA_VISIBLE_DEVICES unset there, so two jobs could share a GPU.")
    return visible[0]
