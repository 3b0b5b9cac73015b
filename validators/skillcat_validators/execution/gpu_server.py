"""The process that serves one GPU: it checks and times what it is sent.

It sees no other card, so its references, ceilings and baselines are all that card's. The runner
starts it, and it ends, with its workers, when the runner closes the channel or dies.
"""

import contextlib
import queue
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from skillcat_validators.execution.baselines import Baselines
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.check import check
from skillcat_validators.execution.gate import Gate, Ticket, Withdrawn
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.model.example import Example
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.job import Confinement
from skillcat_validators.model.machine import Machine
from skillcat_validators.platforms import PLATFORMS

# Processes that compile PyTorch's baselines ahead of their timing.
_MOST_COMPILERS = 3
_SWITCH_SECONDS = 0.0005
# The message after which nothing more is checked, and only what waits for it is timed.
LAST_CALL = "last call"


@dataclass(frozen=True)
class ServerConfig:
    """A server's first message. Each later one is `LAST_CALL`, or a job's rank, its example, its
    skill's number, and the skill's files if they are new here. A reply is a job's rank, its result
    or None if it was withdrawn, and the seconds that it used."""

    gpu: Gpu | None
    machine: Machine
    confinement: Confinement
    checks_at_once: int
    # Checks under way and those that wait to be timed.
    jobs_at_once: int


def main() -> None:
    # Each PyTorch call and each read must win the interpreter's lock back from a busy thread.
    sys.setswitchinterval(_SWITCH_SECONDS)
    channel = Connection(int(sys.argv[1]))
    try:
        _serve(channel, channel.recv())
    except Exception as error:
        with contextlib.suppress(OSError):
            channel.send(f"{type(error).__name__}: {error}")


def _serve(channel: Connection, config: ServerConfig) -> None:
    gpu, confinement = config.gpu, config.confinement
    arch, device = config.machine.arch, config.machine.device or "none"
    files = PLATFORMS[device].device_files(gpu) if gpu else []
    setting = WorkerConfig(arch, device, confinement.sandboxed, confinement.limits, files)
    messages = _listen(channel)
    gate = Gate(config.checks_at_once)
    compilers = min(_MOST_COMPILERS, config.checks_at_once // 4)
    bench = Bench(setting, gate, gpu, Baselines(device, gate, compilers))
    sending = threading.Lock()

    def answer(ticket: Ticket, example: Example, folder: Path) -> None:
        reply: object
        own = replace(bench, setting=replace(setting, cancelled=ticket.withdrawn))
        try:
            result = check(example, folder, own, ticket)
            reply = ticket.rank, result, ticket.seconds
        except Withdrawn:
            reply = ticket.rank, None, ticket.seconds
        except Exception as error:
            # Such as no room for a scratch folder. Silence would leave the runner waiting.
            reply = f"{type(error).__name__}: {error}"
        with sending, contextlib.suppress(OSError):
            channel.send(reply)

    with (
        bench.baselines,
        tempfile.TemporaryDirectory(prefix="skillcat-skills-") as copies,
        ThreadPoolExecutor(config.jobs_at_once) as pool,
    ):
        tickets = []
        try:
            for message in messages:
                if message == LAST_CALL:
                    gate.close()
                    continue
                rank, example, skill_number, skill_files = message
                folder = Path(copies, str(skill_number))
                tickets.append(ticket := Ticket(rank))
                pool.submit(
                    answer, ticket, example, skill_files.unpack(folder) if skill_files else folder
                )
        finally:
            gate.close()
            for ticket in tickets:
                ticket.withdrawn.set()


def _listen(channel: Connection) -> Iterator[Any]:
    """Reads in the background, so that the runner is never held up by a busy server."""
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    closed = threading.Event()

    def read() -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                inbox.put(channel.recv())
        closed.set()
        inbox.put(None)

    threading.Thread(target=read, daemon=True).start()
    return (message for message in iter(inbox.get, None) if not closed.is_set())


if __name__ == "__main__":
    main()
