"""What kernels.yaml, or the command line of `catalog check`, says of one example."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from skillcat_kernels.domain import Domain
from skillcat_kernels.operation import Options
from skillcat_kernels.signature import Closeness, Shape


class DeclaredLaunch(NamedTuple):
    """Expressions."""

    grid: tuple[str, ...]
    block: tuple[str, ...]
    shared: str


@dataclass(frozen=True)
class Declaration:
    """docs/kernels.md gives each key's meaning."""

    file: str = ""
    entry: str = ""
    fence: int | None = None
    backend: str | None = None
    workload: str | None = None
    dtypes: tuple[str, ...] = ()
    options: Options = field(default_factory=dict)
    domain: Domain = field(default_factory=dict)
    # `inputs` and `reference` are `NAME` in the entry's file, or `FILE:NAME`, where the file is one
    # that the sandbox shows and a relative path starts at the example's folder.
    # Without `inputs`, they have `shapes`, or come from a `get_inputs` beside the reference, or
    # have default shapes. `Example.dtype`, if set, is given to every float input and parameter.
    inputs: str | None = None
    # A function or a module's class. A class is made from the `get_init_inputs` beside it, as is an
    # entry that is a class, and the two get the same parameters: this is KernelBench's format.
    reference: str | None = None
    tolerance: Closeness | None = None
    precision: str | None = None
    args: tuple[str, ...] | None = None
    launch: DeclaredLaunch | None = None
    zero_output: bool = False
    in_place: Mapping[str, str] = field(default_factory=dict)
    # None leaves it to be found out whether the example is differentiable.
    gradients: bool | tuple[str, ...] | None = None
    min_capability: float = 0.0
    before: bool = False
    # The next two come only from the command line.
    # One item for each call. With a workload it holds one shape, in the workload's dims. With a
    # reference it holds a shape for each tensor input, or one for them all.
    shapes: tuple[tuple[Shape, ...], ...] = ()
    # Whether to time the backward pass too. It goes with `gradients=True`, which demands them all.
    times_backward: bool = False
    # The line of each key in the file.
    lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
