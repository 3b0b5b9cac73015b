"""Runs jobs on this machine: a server for each GPU, each handed a job whenever it has room."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from multiprocessing import Pipe
from multiprocessing.connection import wait

import psutil

from skillcat_validators.execution.gpu_server import LAST_CALL, ServerConfig
from skillcat_validators.execution.schedule import Schedule
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Confinement, Job, Result, SkillFiles

# What a worker that waits to be timed holds, in host memory and on the GPU.
_WAITING_WORKER_BYTES = 3 * 2**29
_SECONDS_TO_END = 30
_POLL_SECONDS = 0.5


class _Lost(Exception):
    pass


class _Server:
    """The runner's end of a server."""

    def __init__(self, config: ServerConfig) -> None:
        self.config = config
        self.gpu = config.gpu.name if config.gpu else None
        # By rank.
        self.jobs: dict[int, Job] = {}
        self._is_closing = False
        self._skills: dict[SkillFiles, int] = {}
        self.channel, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "skillcat_validators.execution.gpu_server",
                    str(theirs.fileno()),
                ],
                stdin=subprocess.DEVNULL,
                # Standard output may be promised to JSON.
                stdout=2,
                pass_fds=[theirs.fileno()],
                env={**os.environ, "CUDA_VISIBLE_DEVICES": config.gpu.uuid if config.gpu else ""},
                # Ctrl-C reaches the runner alone, which then ends its servers in good order.
                start_new_session=True,
            )
        self._send(config)

    def give(self, job: Job, rank: int) -> None:
        is_new = job.skill_files not in self._skills
        skill_number = self._skills.setdefault(job.skill_files, len(self._skills))
        self.jobs[rank] = job
        self._send((rank, job.example, skill_number, job.skill_files if is_new else None))

    def give_last_call(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._send(LAST_CALL)

    def take(self) -> tuple[Job, Result | None, float]:
        try:
            reply = self.channel.recv()
        except (EOFError, OSError):
            raise _Lost(f"its process ended with status {self._process.wait()}") from None
        if isinstance(reply, str):
            raise _Lost(reply.strip().partition("\n")[0].rstrip("."))
        return self.jobs.pop(reply[0]), reply[1], reply[2]

    def wait_for_end(self) -> None:
        try:
            self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _send(self, message: object) -> None:
        # A server that has died is noticed when its reply fails to come.
        with contextlib.suppress(OSError):
            self.channel.send(message)


def run_jobs(
    schedule: Schedule,
    gpus: Sequence[Gpu],
    confinement: Confinement,
    lost: Callable[[str], None],
    sharers: int = 1,
) -> None:
    """Run all that the schedule gives, and call `lost` when a card fails.

    A failed card's jobs go to the others of its model and, with none, get no result. `sharers` is
    how many runners share this machine's cores and memory.
    """
    started: list[_Server] = []
    try:
        started.extend(map(_Server, _configs(list(schedule.ranks), gpus, confinement, sharers)))
        working = {server.channel: server for server in started}
        while _hand_out(schedule, list(working.values())) and not schedule.allowance.is_over:
            for server in working.values() if schedule.allowance.is_closing else ():
                server.give_last_call()
            channels = list(working)
            ready = wait(channels, _POLL_SECONDS)
            for server in (working[channel] for channel in channels if channel in ready):
                try:
                    job, result, seconds = server.take()
                except _Lost as cause:
                    working.pop(server.channel).channel.close()
                    for job in reversed(server.jobs.values()):
                        schedule.put_back(job)
                    gpu = server.config.gpu
                    who = f"{gpu.name} ({gpu.uuid})" if gpu else "The process that checks examples"
                    lost(f"{who} failed: {cause}.")
                else:
                    if result is not None:
                        schedule.finish(job, result, seconds)
    finally:
        for server in started:
            server.channel.close()
        for server in started:
            server.wait_for_end()


def _hand_out(schedule: Schedule, servers: Sequence[_Server]) -> bool:
    """Give each job to the least busy card of its model that has room. True while any is busy."""
    free = list(servers)
    while free := [server for server in free if len(server.jobs) < server.config.jobs_at_once]:
        server = min(free, key=lambda server: len(server.jobs))
        if job := schedule.take(server.gpu):
            server.give(job, schedule.ranks[job])
        else:
            free.remove(server)
    return any(server.jobs for server in servers)


def _configs(
    jobs: Sequence[Job], gpus: Sequence[Gpu], confinement: Confinement, sharers: int
) -> list[ServerConfig]:
    """One for each card that there is work for; without a GPU, one with no card."""
    places: list[tuple[Gpu | None, list[Job]]] = []
    for model in dict.fromkeys(job.machine.gpu for job in jobs):
        work = [job for job in jobs if job.machine.gpu == model]
        cards = [gpu for gpu in gpus if gpu.name == model][: len(work)]
        places += [(card, work) for card in cards] if model else [(None, work)]

    configs = []
    for gpu, work in places:
        shares = len(places) * sharers
        cores = max(1, len(os.sched_getaffinity(0)) // shares)
        memory = min(psutil.virtual_memory().total // shares, gpu.memory_bytes if gpu else 2**60)
        # A guest's memory may grow on demand, so few workers are never refused on its account.
        workers = max(min(cores, 4), min(3 * cores, memory // _WAITING_WORKER_BYTES - 4))
        configs.append(
            ServerConfig(gpu, work[0].machine, confinement, min(cores, workers), workers)
        )
    return configs
