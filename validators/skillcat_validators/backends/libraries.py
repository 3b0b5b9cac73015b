"""The Python libraries whose names are checked, and the names that their releases have removed."""

import contextlib
import importlib.metadata
import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Library:
    # The names under which it is distributed. Records use the first.
    distributions: tuple[str, ...]
    package: str
    # The usual aliases, each before any that stands for a package around it.
    aliases: Mapping[str, str]
    # Shows that a skill is about this library, though it never imports it.
    signs: str
    # By release, the names that it removed, spelt with the usual aliases.
    removed: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.distributions[0]

    def installed(self) -> str | None:
        for distribution in self.distributions:
            with contextlib.suppress(importlib.metadata.PackageNotFoundError):
                return importlib.metadata.version(distribution)
        return None

    def spell(self, dotted: str) -> str:
        for alias, module in self.aliases.items():
            if dotted.startswith(f"{module}."):
                return alias + dotted.removeprefix(module)
        return dotted

    def removed_in(self, dotted: str, installed: str) -> str | None:
        """The release, up to the installed one, that removed the name or left only a stub."""
        for release, names in self.removed.items():
            if self.spell(dotted) in names.split() and _numbers(release) <= _numbers(installed):
                return release
        return None


# Of the many that moved to libdevice, those that kernels commonly use.
_MOVED_TO_LIBDEVICE = (
    "acos acosh asin asinh atan atan2 atanh cbrt clz copysign cosh erfc erfinv exp10 expm1 "
    "fast_dividef fast_expf fast_logf ffs fmod hypot isinf isnan lgamma llrint log10 log1p max "
    "min mulhi nearbyint popc pow rint round signbit sinh tan tanh trunc"
)

# Each removed name is in the wheel of the release before, and absent or a stub in that release's.
LIBRARIES = (
    Library(
        ("triton", "pytorch-triton"),
        "triton",
        {"tl": "triton.language", "triton": "triton"},
        r"(?i:triton)|\btl\.(?:load|store|dot|program_id)\(",
        {
            "2.1": "tl.float8 tl.libdevice tl.printf triton.testing.allclose",
            "2.2": "tl.float8e4",
            "3.0": " ".join(f"tl.math.{name}" for name in _MOVED_TO_LIBDEVICE.split()),
            "3.2": "triton.ops",
            "3.4": "tl._experimental_descriptor_load tl._experimental_descriptor_store "
            "tl._experimental_make_tensor_descriptor triton.tools.experimental_descriptor",
            "3.5": "tl.constexpr_function",
            "3.6": "tl.async_task",
            "3.9": "tl.advance tl.make_block_ptr",
        },
    ),
    Library(
        ("cuda-tile",),
        "cuda.tile",
        {"ct": "cuda.tile"},
        r"(?i:cutile)|\bct\.(?:kernel|load|store|mma|bid)\b",
    ),
    Library(
        ("tilelang",),
        "tilelang",
        {"T": "tilelang.language", "tilelang": "tilelang"},
        r"(?i:tilelang)|\bT\.(?:Kernel|alloc_shared|alloc_fragment)\(",
        {"0.1.13": "tilelang.intrinsics"},
    ),
)


def library_of(dotted: str) -> Library | None:
    return next((one for one in LIBRARIES if f"{dotted}.".startswith(f"{one.package}.")), None)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]
