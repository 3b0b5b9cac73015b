"""Runs the author's file of tests with pytest, and sees what each launches and compares."""

import contextlib
import functools
import os
import re
import signal
import sys
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

import pytest

from skillcat_validators.backends import BACKENDS, backend_of
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.languages import python
from skillcat_validators.languages.python_tests import comparing_lines
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import FAULTS, Stop
from skillcat_validators.worker.comparisons import watch_comparisons
from skillcat_validators.worker.failures import explain

# Half of what a worker is given, so that a long suite still ends in a verdict.
MOST_SECONDS = 120
_OPTIONS = (
    *("-q", "--tb=short", "-p", "no:cacheprovider", "-p", "no:faulthandler"),
    # The skill's own settings may ask for plugins, or for processes that we would not see into.
    *("-c", os.devnull, "-o", "enable_assertion_pass_hook=true"),
)
_KERNEL_FAULTS = ("memory-error", "compile-error")


@dataclass
class _Test:
    launches_before: int
    # Whether each of its comparisons held.
    comparisons: list[bool] = field(default_factory=list)
    kernels: set[str] = field(default_factory=set)
    passed: bool = False
    stop: Stop | None = None


def run_tests(context: Context, compared: Callable[[int, bool], None]) -> Reply:
    """`compared` hears only of comparisons that a passing test made after a launch."""
    file = context.folder / context.example.snippet.file
    sources = sorted(context.folder.rglob("*.py"))
    _make_importable(file, sources, context.folder)
    _observe(context, sources)
    observer = _Observer(context, file)
    watch_comparisons(context, observer.compared)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    signal.signal(signal.SIGALRM, _end_session)
    signal.alarm(MOST_SECONDS)
    try:
        within = [f"--rootdir={context.folder}", f"--confcutdir={context.folder}"]
        pytest.main([str(file), *_OPTIONS, *within], plugins=[observer])
    finally:
        signal.alarm(0)
    context.given_up = None

    stops = [*observer.problems, *(test.stop for test in observer.tests if test.stop)]
    passed = [test for test in observer.tests if test.passed]
    # A comparison that fails in a test that passes was meant to, or was ignored.
    telling = [test for test in passed if test.comparisons and all(test.comparisons)]
    # A test that fails for a reason that we cannot judge still speaks against a pass.
    against = [stop for stop in stops if stop.status in (*FAULTS, "inconclusive")]
    if against or (stops and not telling):
        raise min(against or stops, key=lambda stop: stop.status not in FAULTS)
    if not passed:
        raise Stop("not-run", "None of its tests passed here: each was skipped, or not reached.")
    for test in telling:
        for _ in test.comparisons:
            compared(0, True)
    kernels = {name for test in telling for name in test.kernels}
    return {
        "exercises": _defining_files(kernels, context.folder),
        "unjudged_tests": observer.collected - len(passed),
    }


class _Observer:
    """A plugin for pytest."""

    def __init__(self, context: Context, file: Path) -> None:
        self._context, self._file = context, file
        self.collected = 0
        self.tests: list[_Test] = []
        # Why the file could not be collected.
        self.problems: list[Stop] = []

    def compared(self, line: int, held: bool) -> None:
        if self.tests and self._context.launches > self.tests[-1].launches_before:
            self.tests[-1].comparisons.append(held)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.collected = len(session.items)

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[object]) -> None:
        if call.when == "collect" and call.excinfo:
            # pytest wraps what an import raised in an error of its own.
            error = call.excinfo.value
            wrapped = isinstance(error, pytest.Collector.CollectError) and error.__cause__
            self.problems.append(self._unable(wrapped or error))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logstart(self) -> None:
        self._context.kernel_names.clear()
        self._context.given_up = None
        self.tests.append(_Test(self._context.launches))
        if torch := sys.modules.get("torch"):
            torch.manual_seed(0)

    def pytest_assertion_pass(self, lineno: int) -> None:
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(str(self._context.folder)):
            frame = frame.f_back
        if frame and lineno in _comparing_lines(frame.f_code.co_filename):
            self.compared(lineno, True)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        test = self.tests[-1]
        if report.failed and call.excinfo and call.when != "teardown":
            is_own = call.when == "call"
            test.stop = self._failure(call.excinfo) if is_own else self._unable(call.excinfo.value)
        elif report.passed and call.when == "call" and not hasattr(report, "wasxfail"):
            test.passed = not self._context.given_up
            test.kernels = set(self._context.kernel_names)
        return report

    def _failure(self, caught: pytest.ExceptionInfo[BaseException]) -> Stop:
        test, error = self.tests[-1], caught.value
        if self._context.given_up or not isinstance(error, (AssertionError, pytest.fail.Exception)):
            return self._unable(error)
        frames = [(str(each.path), each.lineno + 1) for each in caught.traceback]
        own = [frame for frame in frames if frame[0].startswith(str(self._context.folder))]
        if own and own[-1][1] in _comparing_lines(own[-1][0]):
            self.compared(own[-1][1], False)
        line = next((n for name, n in reversed(own) if name == str(self._file)), None)
        where, detail = f" at line {line}" if line else "", str(caught.getrepr(style="short"))
        if test.comparisons and not test.comparisons[-1]:
            return Stop("self-check-failed", f"Its own comparison failed{where}.", detail)
        reason = f"One of its tests failed{where}, but not in a comparison of a kernel's result."
        return Stop("inconclusive", reason, detail)

    def _unable(self, error: BaseException) -> Stop:
        """A test needs more than we give it as often as it is wrong, so only a kernel is blamed."""
        if isinstance(error, pytest.FixtureLookupError):
            return Stop("needs-package", "Its tests need a fixture that is not installed.")
        context = self._context
        stop = explain(context.given_up or error, context, backend_of(context.example))
        if stop.status in _KERNEL_FAULTS or stop.status not in (*FAULTS, "fragment"):
            return stop
        return Stop("inconclusive", f"One of its tests could not run. {stop.reason}", stop.detail)


def _end_session(*_: object) -> None:
    raise KeyboardInterrupt


def _make_importable(test: Path, sources: list[Path], root: Path) -> None:
    """Authors run tests from many places. The folders nearest to the test come first."""
    folders = {up for file in sources for up in file.parents if up.is_relative_to(root)}
    nearest = sorted(folders, key=lambda f: (-len(os.path.commonpath((f, test))), len(f.parts), f))
    sys.path[:0] = [str(test.parent), str(root)]
    sys.path += map(str, nearest)


def _observe(context: Context, sources: list[Path]) -> None:
    main = backend_of(context.example)
    assert isinstance(main, PythonBackend)
    main.observe(context)
    for other in BACKENDS.values():
        if not isinstance(other, PythonBackend) or other is main or context.device != "cuda":
            continue
        if any(other.decorator.search(_read(str(file))) for file in sources):
            with contextlib.suppress(ImportError):
                other.observe(context)


def _defining_files(kernels: set[str], root: Path) -> list[str]:
    """Among the skill's imported files. A name that two of them define credits neither."""
    loaded = {str(vars(module).get("__file__")) for module in list(sys.modules.values()) if module}
    own = [file for file in loaded if file.startswith(f"{root}/")]
    files = set()
    for kernel in kernels:
        name = re.split(r"[<(]", kernel)[0].rpartition(" ")[2].rpartition("::")[2]
        # TileLang adds this ending to the name of a function.
        for each in filter(None, (name, name.removesuffix("_kernel"))):
            definition = re.compile(rf"\b(?:def|void)\s+{re.escape(each)}\s*\(")
            if found := [file for file in own if definition.search(_read(file))]:
                files |= set(found) if len(found) == 1 else set()
                break
    return sorted(str(Path(file).relative_to(root)) for file in files)


@functools.cache
def _comparing_lines(file: str) -> set[int]:
    tree = python.parse(_read(file))
    return comparing_lines(tree) if tree else set()


def _read(file: str) -> str:
    try:
        return Path(file).read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
