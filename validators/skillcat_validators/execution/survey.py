"""Asks this machine what it has of the tools and packages that some examples need."""

import importlib.util
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from skillcat_validators.backends import BACKENDS
from skillcat_validators.backends.python import package_version
from skillcat_validators.execution.api_lookup import look_up
from skillcat_validators.languages.python_tests import is_test_file
from skillcat_validators.model.api import ApiUse
from skillcat_validators.model.example import Example
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.run import HARNESS_VERSION
from skillcat_validators.platforms.nvidia.libraries import uses_cutlass
from skillcat_validators.platforms.nvidia.sanitizer import find_sanitizer
from skillcat_validators.platforms.nvidia.toolkit import program_version

# What kernels are built for where no GPU says otherwise.
DEFAULT_ARCH = "sm_90"


@dataclass(frozen=True)
class Needs:
    """What to ask a machine about."""

    backends: frozenset[str]
    modules: frozenset[str]
    api_names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, examples: Iterable[Example], uses: Iterable[ApiUse] = ()) -> Self:
        unsettled = [example for example in examples if not example.settled]
        modules = frozenset(name for example in unsettled for name in modules_to_run(example))
        names = frozenset(use.dotted for use in uses)
        return cls(frozenset(example.backend for example in unsettled), modules, names)


def survey(target: Gpu | str, needs: Needs) -> Machine:
    """This machine: with a GPU of its own, with `cpu`, or with an architecture to compile for."""
    gpu, device, arch = (
        (None, None, target) if isinstance(target, str) else (target, target.device, target.arch)
    )
    if target == "cpu":
        device, arch = "cpu", DEFAULT_ARCH
    sanitizer = find_sanitizer() if needs.backends and target != "cpu" else None
    modules = needs.modules if device else ()
    toolchains = {name: BACKENDS[name].toolchain() for name in sorted(needs.backends)}
    if "cuda" in needs.backends and (cutlass := package_version("nvidia-cutlass")):
        toolchains["cutlass"] = {"nvidia-cutlass": cutlass}
    return Machine(
        gpu=gpu.name if gpu else None,
        device=device,
        arch=arch,
        driver=gpu.driver if gpu else None,
        harness=HARNESS_VERSION,
        tools={
            "torch": package_version("torch"),
            "compute-sanitizer": program_version(sanitizer) if sanitizer else None,
        },
        toolchains=toolchains,
        missing_modules=frozenset(name for name in modules if not _is_installed(name)),
        apis=look_up(needs.api_names),
    )


def modules_to_run(example: Example) -> tuple[str, ...]:
    uses_torch = example.kind != "program" or example.snippet.language == "python"
    runner = ("pytest",) if example.kind == "program" and is_test_file(example.snippet) else ()
    imports = (x for x in example.imports if x not in BACKENDS[example.backend].bundled_modules)
    return (*imports, *(("torch", "numpy") if uses_torch else ()), *runner)


def optional_toolchain(examples: Iterable[Example], machine: Machine) -> dict[str, str | None]:
    """The versions of the parts that only some examples use, where one of these does."""
    used = (uses_cutlass(e.snippet.borrowed + e.snippet.code) for e in examples if not e.settled)
    return dict(machine.toolchains.get("cutlass", {})) if any(used) else {}


def _is_installed(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is not None
    except ValueError:
        # It is loaded already, with no spec, as `__main__` can be.
        return True
