"""The catalog's end of a worker: starts it, asks it things, holds it to its limits, ends it."""

import contextlib
import math
import mmap
import os
import pickle
import select
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import msgspec
import psutil

from skillcat_validators.backends import BACKENDS
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.tuning import Budget
from skillcat_validators.execution import sandbox
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.watchdog import watch
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Limits
from skillcat_validators.model.reply import Reply, parse_reply
from skillcat_validators.model.status import Killed, Stop

_MAX_REPLY_BYTES = 2**20
_MAX_TENSOR_BYTES = 2**32
_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class WorkerConfig:
    """Where and how workers run."""

    arch: str
    # `cuda`, `cpu`, or `none` to compile only.
    device: str
    sandboxed: bool = True
    limits: Limits = field(default_factory=Limits)
    device_files: Sequence[Path] = ()
    cancelled: threading.Event = field(default_factory=threading.Event)
    # A folder in which Triton's builds outlast the worker. Only one user's file may share it.
    compile_cache: Path | None = None


class WorkerProcess(Channel):
    def __init__(
        self,
        example: Example,
        folder: Path,
        scratch: Path,
        setting: WorkerConfig,
        wrapper: Sequence[str] = (),
    ) -> None:
        """`wrapper` is a command to run the worker under, such as a sanitizer."""
        self._setting = setting
        self._seconds_left = setting.limits.seconds
        self._printed = 0
        self._tail = b""
        self._buffer = bytearray()

        _prepare(scratch, (folder / example.snippet.file).parent)
        tools = [*BACKENDS[example.backend].tools(), *map(Path, wrapper[:1])]
        command = [*wrapper, sys.executable, "-P", "-m", "skillcat_validators.worker"]
        if setting.sandboxed:
            devices, cache = setting.device_files, setting.compile_cache
            command = sandbox.confine(command, folder, scratch, tools, devices, cache)
        environment = sandbox.environment(scratch, tools)
        if setting.compile_cache:
            environment["TRITON_CACHE_DIR"] = str(setting.compile_cache)
        if wrapper:
            # PyTorch's pooled memory would hide an overrun from a sanitizer.
            environment["PYTORCH_NO_CUDA_MEMORY_CACHING"] = "1"
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                stderr=subprocess.PIPE,
                cwd=scratch / "work",
                env=environment,
                start_new_session=True,
            )
        self._watched = watch(self._process.pid, scratch, setting.limits)
        assert self._process.stderr is not None
        self._output = self._process.stderr
        # The socket blocks, so that one call takes a whole tensor without the interpreter's lock.
        for option, seconds in (
            (socket.SO_RCVTIMEO, 1),
            (socket.SO_SNDTIMEO, setting.limits.seconds),
        ):
            self._channel.setsockopt(
                socket.SOL_SOCKET, option, struct.pack("ll", math.ceil(seconds), 0)
            )
        tuning = Budget(setting.limits.seconds)
        self._send(Context(example, folder, setting.arch, setting.device, tuning))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def allow(self, seconds: float | None = None) -> None:
        limit = self._setting.limits.seconds
        self._seconds_left = min(limit, seconds or limit)

    def close(self) -> None:
        # In a sandbox, the first process's end is that of all the others.
        descendants = self._processes()
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        for process in descendants:
            with contextlib.suppress(psutil.Error):
                process.kill()
        self._process.wait()
        # A dying process holds the GPU until the driver has torn its context down.
        deadline = time.monotonic() + 20
        while any(map(_is_alive, descendants)) and time.monotonic() < deadline:
            time.sleep(0.01)
        self._channel.close()
        self._output.close()

    def finish(self) -> None:
        """Let the worker end by itself, so that a wrapper can write its summary."""
        self._channel.shutdown(socket.SHUT_WR)
        deadline = time.monotonic() + 20
        while self._process.poll() is None and time.monotonic() < deadline:
            if self._setting.cancelled.wait(0.02):
                return

    def get_ready(self) -> None:
        """Returns at once. `wait_until_ready` must come before any request."""
        self._send(("get_ready", {}))

    def wait_until_ready(self) -> bool:
        try:
            self._reply()
        except Stop:
            return False
        return True

    def observe(self, action: str, **arguments: Any) -> Reply:
        self._send((action, arguments))
        return self._reply()

    def _reply(self) -> Reply:
        deadline = time.monotonic() + self._seconds_left
        chunk = memoryview(bytearray(2**16))
        while b"\n" not in self._buffer and len(self._buffer) < _MAX_REPLY_BYTES:
            self._buffer += chunk[: self._receive(chunk, deadline)]
        line, _, start = self._buffer.partition(b"\n")
        self._buffer = bytearray()
        try:
            reply = parse_reply(line)
            sizes = reply["payloads"]
            if min(sizes, default=0) < 0 or not len(start) <= sum(sizes) <= _MAX_TENSOR_BYTES:
                raise ValueError
            payloads = list(map(_room_for, sizes))
        except (msgspec.DecodeError, ValueError, TypeError, KeyError, RecursionError):
            raise Stop("crashed", "It disturbed the channel to its worker.") from None
        for payload in payloads:
            filled = min(len(start), len(payload))
            payload[:filled], start = start[:filled], start[filled:]
            while filled < len(payload):
                filled += self._receive(memoryview(payload)[filled:], deadline, socket.MSG_WAITALL)
        self._seconds_left = deadline - time.monotonic()
        return {**reply, "payloads": payloads}

    def _send(self, message: object) -> None:
        # A worker that has died is explained when its reply fails to come.
        with contextlib.suppress(OSError):
            self._channel.sendall(pickle.dumps(message))

    def _receive(self, into: memoryview, deadline: float, flags: int = 0) -> int:
        while True:
            self._enforce_limits(deadline)
            channel, output = self._channel.fileno(), self._output.fileno()
            ready, _, _ = select.select([channel, output], [], [], _POLL_SECONDS)
            if output in ready and self._read_output():
                continue
            if channel in ready:
                with contextlib.suppress(ConnectionError):
                    if count := self._channel.recv_into(into, 0, flags):
                        return count
                raise self._death()
            if self._process.poll() is not None:
                raise self._death()

    def _read_output(self) -> bool:
        data = os.read(self._output.fileno(), 2**16)
        self._printed += len(data)
        self._tail = (self._tail + data)[-4000:]
        return bool(data)

    def _death(self) -> Stop:
        detail = self._tail.decode(errors="replace")
        if detail.startswith("bwrap: "):
            return Stop("harness-error", "The sandbox did not start.", detail)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(2)
        # bubblewrap reports a signal as 128 plus its number.
        status = self._process.returncode or 0
        number = -status if status < 0 else status - 128
        if number in list(signal.Signals):
            kind = Killed if number in (signal.SIGKILL, signal.SIGTERM) else Stop
            return kind("crashed", f"Its process died of {signal.Signals(number).name}.", detail)
        return Stop("crashed", "It ended its process before the check was over.", detail)

    def _enforce_limits(self, deadline: float) -> None:
        limits, now = self._setting.limits, time.monotonic()
        if self._setting.cancelled.is_set():
            raise Stop("not-run", "The run was interrupted.")
        if now > deadline:
            if any(map(_is_compiler, self._processes())):
                raise Stop("not-run", f"Its builds took more than {limits.seconds:g} s.")
            raise Stop("timeout", f"It did not finish in {limits.seconds:g} s.")
        if self._printed > limits.output_bytes:
            raise Stop("crashed", f"It printed more than {limits.output_bytes >> 20} MiB.")
        self._watched.is_active = True
        if self._watched.excess:
            raise Stop("crashed", self._watched.excess)

    def _processes(self) -> list[psutil.Process]:
        try:
            first = psutil.Process(self._process.pid)
            return [first, *first.children(recursive=True)]
        except psutil.Error:
            return []


def _prepare(scratch: Path, beside_example: Path) -> None:
    """The working folder shows the example's neighbours, and takes any files that it writes."""
    if (scratch / "work").exists():
        return
    for name in ("home", "tmp", "work"):
        (scratch / name).mkdir()
    show_neighbours(scratch, beside_example)


def show_neighbours(scratch: Path, beside_example: Path) -> None:
    for neighbour in beside_example.iterdir():
        (scratch / "work" / neighbour.name).symlink_to(neighbour)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.Error:
        return False


def _room_for(size: int) -> bytearray | mmap.mmap:
    """To zero a large buffer would hold up every other check, so the system supplies its pages."""
    if size < _MAX_REPLY_BYTES:
        return bytearray(size)
    room = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    # With small pages, most of a transfer's time goes on page faults.
    with contextlib.suppress(OSError):
        room.madvise(mmap.MADV_HUGEPAGE)
    return room


def _is_compiler(process: psutil.Process) -> bool:
    try:
        return process.name() in ("nvcc", "tileiras")
    except psutil.Error:
        return False
