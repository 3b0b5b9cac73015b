"""A Ray cluster as a fleet. Ray places and retries the tasks, and only this process keeps results.

A task's result is one object however often it ran, which is why none is recorded twice.
"""

import math
import time
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypedDict

import ray
from ray.exceptions import RayError

from skillcat import __version__
from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import complain, warn
from skillcat.bench import node
from skillcat_validators.execution.schedule import Schedule
from skillcat_validators.execution.survey import Needs
from skillcat_validators.model.job import Confinement, Job
from skillcat_validators.model.machine import Machine

RETRIES = 3
# A task's examples compile side by side, but its results come together and a retry redoes them all.
MAX_BATCH = 16

_TYPE = "accelerator_type:"
_NODE_ID = "ray.io/node-id"
_DIED = "It died before it reported its GPUs and packages."


class _Node(TypedDict):
    """What we read of a row of `ray.nodes()`."""

    NodeID: str
    Resources: dict[str, float]


@dataclass(eq=False)
class _Pool:
    """The nodes with one model of GPU. Ray's types are too coarse: H100 is both PCIe and SXM."""

    machine: Machine
    # Empty unless its nodes are all of one type.
    accelerator: str
    members: set[str]
    # Tasks are kept off these, not pinned to the members, so that a replacement can take them.
    strangers: set[str]

    def __str__(self) -> str:
        return self.machine.gpu or "this pass"


@dataclass(frozen=True)
class _Task:
    pool: _Pool
    jobs: Sequence[Job]
    sharers: int


class RayFleet:
    def __init__(
        self, confinement: Confinement, compile_for: str | None, accelerators: Sequence[str]
    ) -> None:
        self.troubled = False
        self._confinement, self._compile_for = confinement, compile_for
        self._resource = "CPU" if compile_for else "GPU"
        self._left_out: set[str] = set()
        self._chosen = self._live_nodes() if compile_for else self._choose(accelerators)
        self._pools: list[_Pool] = []

    def machines(self, needs: Needs) -> list[Machine]:
        self._order = node.Order(__version__, self._confinement, self._compile_for, needs)
        known = {each["NodeID"] for each in self._live_nodes()}
        answers = self._ask_each_node()
        if not answers:
            raise CatalogError("No node of the cluster can run jobs, so nothing was recorded.")
        if not self._compile_for:
            for name in sorted(self._types(self._left_out) - self._types(answers) - {""}):
                self._fail(f"No node is left for accelerator {name}.")
        models: dict[str, dict[str, Machine]] = {}
        for node_id, machine in answers.items():
            models.setdefault(machine.gpu or "", {})[node_id] = machine
        self._pools = [self._pool(models[name], known) for name in sorted(models)]
        return [pool.machine for pool in self._pools]

    def run(self, schedule: Schedule) -> None:
        for task, outcomes in self._gather(schedule):
            for job, (result, seconds) in zip(task.jobs, outcomes, strict=True):
                schedule.finish(job, result, seconds)

    def _tasks(self, schedule: Schedule, pool: _Pool) -> Iterator[_Task]:
        """For all the jobs that may start now."""
        jobs = list(iter(partial(schedule.take, pool.machine.gpu), None))
        slots = [int(each["Resources"][self._resource]) for each in self._nodes_of(pool)]
        size = min(MAX_BATCH, math.ceil(len(jobs) / max(1, sum(slots)))) or 1
        for start in range(0, len(jobs), size):
            yield _Task(pool, jobs[start : start + size], max(slots, default=1))

    def _choose(self, wanted: Sequence[str]) -> list[_Node]:
        nodes = self._live_nodes()
        if not nodes:
            raise CatalogError(
                "The cluster has no node with a GPU, so nothing was run or recorded. "
                "`--compile-only` needs none."
            )
        types = sorted({name for each in nodes for name in _types_of(each)})
        for name in wanted:
            if name not in types:
                known = ", ".join(types) or "GPUs of no named type"
                raise UsageError(f"The cluster has no accelerator {name}. It has {known}.")
        return [each for each in nodes if not wanted or _types_of(each) & set(wanted)]

    def _ask_each_node(self) -> dict[str, Machine]:
        """What each fit node has, by its id, in the order of their answers."""
        asked = {
            self._submit(each["NodeID"], "", node.describe): each["NodeID"] for each in self._chosen
        }
        answers: dict[str, Machine] = {}
        deadline = math.inf
        while asked:
            ready, _ = ray.wait(list(asked), timeout=1)
            if not ready:
                self._drop_silent(asked, overdue=time.monotonic() > deadline)
            elif machine := self._answer(ready[0], node_id := asked.pop(ready[0])):
                answers[node_id] = machine
                deadline = time.monotonic() + self._confinement.limits.seconds
        return answers

    def _answer(self, reference: Any, node_id: str) -> Machine | None:
        try:
            _, outcome = ray.get(reference)
        except RayError as error:
            if node_id in {each["NodeID"] for each in self._live_nodes()}:
                self._left_out.add(node_id)
                self._fail(f"Ray gave up on node {_name_of(node_id)}: {_why(error)}")
                return None
            outcome = _DIED
        if isinstance(outcome, Machine):
            return outcome
        self._leave_out(node_id, str(outcome))
        return None

    def _drop_silent(self, asked: dict[Any, str], *, overdue: bool) -> None:
        """Ray would wait for ever for a node that is dead, or that others keep busy."""
        alive = {each["NodeID"] for each in self._live_nodes()}
        for reference, node_id in list(asked.items()):
            if overdue or node_id not in alive:
                busy = f"It had no free {self._resource} within --timeout."
                self._leave_out(node_id, busy if node_id in alive else _DIED)
                ray.cancel(reference)
                del asked[reference]

    def _pool(self, answers: dict[str, Machine], known: set[str]) -> _Pool:
        """What most nodes of a model have speaks for it. In a tie, the first to answer does."""
        machines = list(answers.values())
        usual = max(machines, key=machines.count)
        for node_id, machine in answers.items():
            if reason := node.unlike(machine, usual):
                self._leave_out(node_id, reason)
        members = answers.keys() - self._left_out
        types = set() if self._compile_for else self._types(members)
        return _Pool(usual, types.pop() if len(types) == 1 else "", members, known - members)

    def _types(self, node_ids: Container[str]) -> set[str]:
        """With an empty name if a node has no type."""
        nodes = (each for each in self._chosen if each["NodeID"] in node_ids)
        return {name for each in nodes for name in _types_of(each) or {""}}

    def _live_nodes(self) -> list[_Node]:
        nodes = (each for each in ray.nodes() if each["Alive"])
        return [each for each in nodes if each["Resources"].get(self._resource, 0) >= 1]

    def _nodes_of(self, pool: _Pool) -> list[_Node]:
        barred = pool.strangers | self._left_out
        nodes = (each for each in self._live_nodes() if each["NodeID"] not in barred)
        return [each for each in nodes if pool.accelerator in {"", *_types_of(each)}]

    def _start(self, task: _Task) -> Any:
        barred = ",".join(sorted(task.pool.strangers | self._left_out))
        nodes = barred and f"!in({barred})"
        return self._submit(nodes, task.pool.accelerator, node.run_batch, task.jobs, task.sharers)

    def _submit(
        self, nodes: str, accelerator: str, function: Callable[..., Any], *arguments: Any
    ) -> Any:
        """`nodes` is a Ray label selector for their ids, or empty for any."""
        options: dict[str, object] = {"max_retries": RETRIES, "retry_exceptions": [node.ServerLost]}
        if not self._compile_for:
            # A process reads CUDA_VISIBLE_DEVICES once, so it cannot go on to serve another card.
            options |= {"num_gpus": 1, "num_cpus": 0, "max_calls": 1}
            options |= {"accelerator_type": accelerator or None}
        if nodes:
            options["label_selector"] = {_NODE_ID: nodes}
        return ray.remote(**options)(_attempt).remote(function, self._order, *arguments)

    def _gather(self, schedule: Schedule) -> Iterator[tuple[_Task, Any]]:
        """Each task that succeeds, with its result, as soon as that comes."""
        running = {self._start(t): t for pool in self._pools for t in self._tasks(schedule, pool)}
        served = dict.fromkeys(self._pools, time.monotonic())
        while running and not schedule.allowance.is_over:
            ready, _ = ray.wait(list(running), timeout=1)
            if not ready:
                self._drop_stranded(running, served)
                continue
            task = running.pop(ready[0])
            try:
                node_id, outcome = ray.get(ready[0])
            except RayError as error:
                self._fail(f"Ray gave up on a task for {task.pool}: {_why(error)}")
                continue
            if not isinstance(outcome, node.Unfit):
                yield task, outcome
                running |= {self._start(each): each for each in self._tasks(schedule, task.pool)}
                continue
            if isinstance(outcome, node.OtherModel) and node_id not in task.pool.members:
                # It joined after the nodes were asked, and may yet serve another model.
                task.pool.strangers.add(node_id)
            else:
                self._leave_out(node_id, str(outcome))
            running[self._start(task)] = task
        for reference in running:
            ray.cancel(reference)

    def _drop_stranded(self, running: dict[Any, _Task], served: dict[_Pool, float]) -> None:
        """Ray would wait for ever for a node. One that died is given time to be replaced."""
        for pool in {task.pool for task in running.values()}:
            if self._nodes_of(pool):
                served[pool] = time.monotonic()
                continue
            overdue = time.monotonic() - served[pool] > self._confinement.limits.seconds
            if overdue or pool.members <= self._left_out:
                self._fail(f"No node is left for {pool}.")
                for reference, task in list(running.items()):
                    if task.pool is pool:
                        ray.cancel(reference)
                        del running[reference]

    def _leave_out(self, node_id: str, reason: str) -> None:
        if node_id not in self._left_out:
            self._left_out.add(node_id)
            warn(f"Node {_name_of(node_id)} is left out. {reason}")

    def _fail(self, message: str) -> None:
        self.troubled = True
        complain(message)


def _attempt(function: Callable[..., Any], *arguments: Any) -> tuple[str, Any]:
    """Runs on a node, and says which."""
    try:
        outcome = function(*arguments)
    except node.Unfit as unfit:
        outcome = unfit
    return ray.get_runtime_context().get_node_id(), outcome


def _types_of(row: _Node) -> set[str]:
    return {key.removeprefix(_TYPE) for key in row["Resources"] if key.startswith(_TYPE)}


def _name_of(node_id: str) -> str:
    host = next((each["NodeName"] for each in ray.nodes() if each["NodeID"] == node_id), "unknown")
    return f"{host} ({node_id[:8]})"


def _why(error: RayError) -> str:
    text = str(getattr(error, "cause", None) or error).strip()
    if "No module named 'skillcat" in text:
        return "a node lacks skillcat. Install the same version on every node."
    return text.splitlines()[-1] if "Traceback" in text else text.partition("\n")[0]
