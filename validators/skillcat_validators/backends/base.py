"""The interface of a back end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from skillcat_kernels.signature import Scalars
from skillcat_validators.backends.tuning import Budget
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.status import Stop


class Launch(NamedTuple):
    grid: tuple[int, ...]
    block: tuple[int, ...]
    shared: int
    # Gives the grid from what an autotuner chose.
    tuned_grid: Callable[[Mapping[str, int]], tuple[int, ...]] | None = None


class Setup(NamedTuple):
    """The first argument of an entry that is a class or a factory."""

    keywords: Mapping[str, object]
    # Tensors that take the place of a module's own.
    state: Sequence[object]


@dataclass
class Context:
    """An example as the worker holds it, with what has been observed of it."""

    example: Example
    folder: Path
    arch: str
    device: str
    tuning: Budget = field(default_factory=Budget)
    launches: int = 0
    # How many there had been when the current request, or its backward pass, began.
    earlier_launches: int = 0
    # Parts of the names that the example's kernels have in a GPU trace.
    kernel_names: set[str] = field(default_factory=set)
    # The time that the current call may take under an interpreter.
    seconds: float | None = None
    # Why the current call cannot be judged. The example may catch the exception and carry on.
    given_up: Stop | None = None
    # What has been loaded or built, and serves each way to call it.
    loaded: dict[object, Any] = field(default_factory=dict)

    def give_up(self, status: str, reason: str, detail: str = "") -> Stop:
        self.given_up = Stop(status, reason, detail)
        return self.given_up

    def launched(self, name: str, count: int = 1) -> None:
        self.launches += count
        self.kernel_names.add(name)


# Calls an example's entry with arguments, scalars and, for a bare kernel, a launch shape.
Entry = Callable[[list[Any], Scalars, Launch | None], Any]


class Backend(Protocol):
    """The first five methods run in the catalog's process; the rest run the skill's code, so they
    are called only in a worker. Those raise `Stop` for anything but success."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def interpretable(self) -> bool:
        """Whether its kernels can run on the CPU."""

    @property
    def language(self) -> str: ...

    @property
    def bundled_modules(self) -> tuple[str, ...]:
        """Those that come inside its package, and can be imported only once that is."""

    @property
    def how_to_get(self) -> str: ...

    def sanitizer_tools(self, snippet: Snippet) -> tuple[str, ...]: ...

    def claims(self, snippet: Snippet) -> bool:
        """Whether the snippet holds this back end's kernel code."""

    def examples(self, snippet: Snippet) -> Iterator[Example]:
        """The checks that the snippet allows with no declaration."""

    def toolchain(self) -> dict[str, str | None]:
        """The version of each part that it needs, or None for a missing part."""

    def tools(self) -> list[Path]:
        """The programs that a sandbox must show it."""

    def hardware_problem(self, machine: Machine) -> str | None:
        """Why it cannot work on that machine's card or driver, as a sentence."""

    def compile(self, context: Context) -> None:
        """Build every kernel for the context's architecture, with no GPU."""

    def launch_kernels(self, context: Context) -> None:
        """Build every kernel, and launch those whose signature is clear on synthetic buffers."""

    def run_program(self, context: Context) -> None:
        """Run the example as its author would."""

    def load_entry(self, context: Context) -> Entry:
        """Load the example, unless the context holds it."""

    def compiler_complaint(self, error: BaseException) -> str | None:
        """If the error is the compiler's, its message without any source lines."""
