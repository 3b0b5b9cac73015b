"""Carries out the catalog's requests on one example."""

import sys
from typing import Any

from skillcat_validators.backends import backend_of
from skillcat_validators.backends.base import Context
from skillcat_validators.languages.python_tests import is_test_file
from skillcat_validators.model.example import Example
from skillcat_validators.model.reply import Reply
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.worker.comparisons import watch_comparisons
from skillcat_validators.worker.compile_only import compile_example
from skillcat_validators.worker.failures import explain, is_gpu_lost
from skillcat_validators.worker.readiness import get_ready, import_pytorch
from skillcat_validators.worker.refusals import is_deliberate
from skillcat_validators.worker.without_gpu import pretend_cuda


class Worker:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.backend = backend_of(context.example)
        self.failed_lines: list[int] = []
        self.comparisons = 0
        self.caller: Any = None
        if context.device == "cpu":
            pretend_cuda(context.arch)
        elif context.example.kind != "program" or self.backend.language == "python":
            import_pytorch(context)

    def answer(self, action: str, **arguments: Any) -> Reply:
        self.context.earlier_launches, self.context.given_up = self.context.launches, None
        try:
            reply = self._act(action, **arguments)
            if self.context.given_up:
                raise self.context.given_up
            torch = sys.modules.get("torch")
            # A probe has waited for its own launches, and may well have lost the GPU.
            waits = self.context.device == "cuda" and action != "probe"
            if waits and torch and torch.cuda.is_initialized():
                torch.cuda.synchronize()
        except BaseException as error:
            stop = explain(self.context.given_up or error, self.context, self.backend)
            reply = {
                "stop": (stop.status, _sendable(stop.reason), _sendable(stop.detail[-4000:])),
                "before_launch": self.context.launches == self.context.earlier_launches,
                "deliberate": is_deliberate(error, self.context, self.backend),
            }
        if is_gpu_lost(self.context):
            reply["gpu_lost"] = True
        if cut := self.context.tuning.cut_short():
            reply["tuning_cut"] = cut
        if self.context.tuning.imposed is not None:
            reply["configuration"] = self.context.tuning.imposed
        reply["launches"], reply["comparisons"] = self.context.launches, self.comparisons
        return {**reply, "failed_lines": self.failed_lines[:20]}

    def _act(self, action: str, example: Example | None = None, **arguments: Any) -> Reply:
        self.context.example = example or self.context.example
        self.context.tuning.expect(self.context.example)
        if action == "get_ready":
            get_ready(self.context)
            return {}
        if action == "compile_ahead":
            from skillcat_validators.worker.ahead import compile_ahead

            compile_ahead(self.context, self.backend)
            return {}
        if action == "compile":
            rehearse = self._rehearse if self.context.example.kind == "function" else None
            return {"note": compile_example(self.context, self.backend, rehearse)}
        if action == "kernels":
            before = self.context.launches
            self.backend.launch_kernels(self.context)
            return {"launched": self.context.launches - before}
        if action == "program" and is_test_file(self.context.example.snippet):
            from skillcat_validators.worker.author_tests import run_tests

            return run_tests(self.context, self._compared)
        if action == "program":
            self._run_program()
        elif action == "load":
            self._load(**arguments)
            return self._act("count_cases")
        else:
            reply: Reply = getattr(self.caller, action)(**arguments)
            return reply
        return {}

    def _load(self, guarded: bool = True, afresh: bool = False) -> None:
        from skillcat_validators.worker.caller import Caller

        if afresh:
            self.context.loaded.clear()
        self.caller = Caller(self.context, self.backend, guarded)
        if platform := PLATFORMS.get(self.context.device):
            platform.shed()

    def _rehearse(self) -> None:
        self._load(guarded=False)
        self.caller.rehearse()

    def _run_program(self) -> None:
        if self.backend.language == "python":
            watch_comparisons(self.context, self._compared)
        try:
            self.backend.run_program(self.context)
        except SystemExit as request:
            if request.code:
                raise
        if cupy := sys.modules.get("cupy"):
            cupy.cuda.runtime.deviceSynchronize()

    def _compared(self, line: int, held: bool) -> None:
        self.comparisons += 1
        if not held:
            self.failed_lines.append(line)


def _sendable(text: str) -> str:
    """JSON has no place for half of a surrogate pair."""
    return text.encode(errors="replace").decode()
