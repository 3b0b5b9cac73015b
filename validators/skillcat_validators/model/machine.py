"""What a machine brings to a run. It is plain data, so a plan can be made for one far away."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from skillcat_validators.model.api import InstalledApi
from skillcat_validators.model.gpu import Device

Versions = Mapping[str, str | None]


@dataclass(frozen=True)
class Machine:
    """Cards whose machines are equal can share the examples of one run."""

    # The model's name, where there is a GPU.
    gpu: str | None
    # PyTorch's name for where kernels run; None to compile only.
    device: Device | None
    arch: str
    driver: str | None
    harness: int
    # The versions that matter to every back end, and those of each. None is a missing part.
    tools: Versions
    toolchains: Mapping[str, Versions]
    missing_modules: frozenset[str]
    # By library. No job depends on it, so machines that differ in it may still share a run.
    apis: Mapping[str, InstalledApi] = field(default_factory=dict, compare=False)

    def differences(self, other: "Machine") -> list[str]:
        """Each as `driver 570.1, not 580.2`, with this machine's first."""
        own, theirs = self._facts(), other._facts()
        return [
            f"{name} {own.get(name, 'present')}, not {theirs.get(name, 'present')}"
            for name in own | theirs
            if own.get(name) != theirs.get(name)
        ]

    def _facts(self) -> dict[str, object]:
        facts: dict[str, object] = {"GPU": self.gpu, "arch": self.arch, "driver": self.driver}
        facts |= {"harness": self.harness, **dict.fromkeys(sorted(self.missing_modules))}
        for versions in (self.tools, *self.toolchains.values()):
            facts |= versions
        return {name: value or "missing" for name, value in facts.items()}
