"""Code found in a skill, and the checks to make on it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from skillcat_kernels import WORKLOADS
from skillcat_kernels.operation import Operation, Options, Shapes
from skillcat_kernels.signature import Shape
from skillcat_validators.model.binding import Binding
from skillcat_validators.model.declaration import Declaration

ShownAs = Literal["mistake", "debugging aid", "template"]


@dataclass(frozen=True)
class Snippet:
    """A source file, or one fence of a Markdown file."""

    file: str
    language: str
    code: str
    # The line that opens the fence; 0 for a whole file.
    fence: int = 0
    # The heading above a fence. It is the author's text, so it is never stored.
    heading: str = field(default="", compare=False)
    # Definitions from elsewhere in the skill, which go before the code.
    borrowed: str = field(default="", compare=False)
    # Counted from 1 where a fence shows several versions of one definition; the code holds one.
    version: int = 0
    # Lines that launch its kernels, with the statements before them, where the code leaves them
    # out or they stand in another fence. They are for reading, and may not run.
    launches: str = field(default="", compare=False)
    # The skill's own headers that it includes. They are for reading too.
    headers: str = field(default="", compare=False)
    # Set where the text does not offer the code as working. It is neither checked nor blamed.
    shown_as: ShownAs | None = None

    @property
    def source(self) -> str:
        return f"{self.file}:{self.fence}" if self.fence else self.file


@dataclass(frozen=True)
class Example:
    """One check: it becomes an entry of a run, or one for each definition in it."""

    snippet: Snippet
    backend: str
    # A program runs by itself, a function is called on inputs, and bare kernels are launched on
    # synthetic buffers. A module only imports its kernels, so it is no check until it is bound.
    kind: Literal["program", "function", "kernels", "module"]
    entry: str | None = None
    workload: str | None = None
    dtype: str | None = None
    # The workload's options, where they are not its defaults.
    options: Options = field(default_factory=dict)
    # The example's entry in kernels.yaml. Without one, how to call it is our guess.
    declaration: Declaration | None = None
    binding: Binding | None = None
    # Expressions for the entry's arguments; by default, the inputs in order.
    args: tuple[str, ...] = ()
    # The names by which it takes the workload's scalars.
    takes: frozenset[str] = frozenset()
    # A status and a reason, where reading the code settles it.
    settled: tuple[str, str] | None = None
    # The other hardware that it is written for, though it can be checked here.
    meant_for: str | None = None
    # A user said what it computes, so a mismatch is a fault even if the call is our guess.
    is_asked: bool = False
    # From which the seed of each call follows. With none, a secret one is drawn.
    seed: int | None = None
    # Packages that it imports and the skill does not hold.
    imports: tuple[str, ...] = field(default=(), compare=False)

    @property
    def guessed(self) -> bool:
        return self.declaration is None and self.kind != "program"

    @property
    def is_promised(self) -> bool:
        """Whether someone has said what it computes."""
        return self.is_asked or not self.guessed

    @property
    def declared(self) -> Declaration:
        """With no declaration, the keys are those that its binding implies."""
        return self.declaration or (self.binding or Binding()).implied

    @property
    def callee(self) -> str:
        return str((self.binding and self.binding.callee) or self.entry)

    def operation(self) -> Operation | None:
        """What it should compute, within its domain. None if the reference is its author's."""
        if self.workload is None:
            return None
        whole = WORKLOADS[self.workload].operation(str(self.dtype), self.options)
        if self.binding and self.binding.is_square:
            small, large, headline = whole.shapes
            shapes = Shapes(tuple(map(squared, small)), squared(large), squared(headline))
            whole = replace(whole, shapes=shapes)
        signature = whole.signature.writing(self.declared.in_place)
        return replace(whole.within(self.declared.domain), signature=signature)


def squared(shape: Shape) -> Shape:
    return (min(shape),) * len(shape)
