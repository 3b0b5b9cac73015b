"""What a user asked `check` for, and the command that asks for a failure again."""

import re
import shlex
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from skillcat.base.errors import UsageError
from skillcat_kernels import WORKLOADS
from skillcat_kernels.dtypes import DTYPES
from skillcat_kernels.signature import Shape
from skillcat_validators.model.failure import Failure
from skillcat_validators.model.status import counted

_SUFFIXES = (".py", ".cu", ".cuh")
_ENTRY = re.compile(r"(.+):([^\W\d][\w.]*)", re.DOTALL)
_SIZE = re.compile(r"(?:(\w+)=)?([1-9][0-9]{0,11})")
_DTYPE_NAMES = {"fp16": "float16", "half": "float16", "bf16": "bfloat16", "fp32": "float32"}


class Named(NamedTuple):
    """FILE[:ENTRY]"""

    file: Path
    entry: str | None

    def __str__(self) -> str:
        # A name that starts with a dash would be read as an option.
        file = f"./{self.file}" if str(self.file).startswith("-") else str(self.file)
        return f"{file}:{self.entry}" if self.entry else file


@dataclass(frozen=True)
class Request:
    kernel: Named
    workload: str | None = None
    reference: Named | None = None
    backward: bool = False
    dtypes: tuple[str, ...] = ()
    # For each call, its shapes.
    shapes: tuple[tuple[Shape, ...], ...] = ()
    seed: int | None = None
    on_cpu: bool = False
    sandboxed: bool = True

    def repeating(self, entry: str | None, failure: Failure) -> str:
        words = ["catalog", "check", str(self.kernel._replace(entry=entry))]
        if workload := failure["workload"]:
            words += ["--workload", workload, "--dtype", str(failure["dtype"])]
            words += ["--shape", spell_shape(failure["shape"])]
        else:
            words += ["--reference", str(self.reference)] if self.reference else []
            words += [word for dtype in self.dtypes for word in ("--dtype", dtype)]
            for call in self.shapes:
                words += ["--shape", ",".join(map(spell_shape, call))]
        words += ["--seed", str(failure["seed"]), *["--backward"] * self.backward]
        words += ["--device", "cpu"] * self.on_cpu + ["--no-sandbox"] * (not self.sandboxed)
        return shlex.join(words)


def spell_shape(shape: list[int] | Shape) -> str:
    return "x".join(map(str, shape))


def named(text: str, suffixes: tuple[str, ...] = _SUFFIXES) -> Named:
    found = None if Path(text).is_file() else _ENTRY.fullmatch(text)
    file, entry = (Path(found[1]), found[2]) if found else (Path(text), None)
    if file.is_dir():
        raise UsageError(f"{file} is a folder. Name one file, or use `catalog bench` for a skill.")
    if not file.is_file():
        raise UsageError(f"There is no file {file}.")
    if file.suffix.lower() not in suffixes:
        raise UsageError(f"{file} must end in {' or '.join(suffixes)}.")
    return Named(file, entry)


def workload_id(text: str) -> str:
    """Case and separators do not matter, so `RMSNorm` will do."""
    ids = {_letters(name): x.id for x in WORKLOADS.values() for name in (x.id, *x.synonyms)}
    if found := ids.get(_letters(text)):
        return found
    if close := get_close_matches(text.lower(), WORKLOADS):
        raise UsageError(f"There is no workload `{text}`. The nearest is {close[0]}.")
    raise UsageError(
        f"There is no workload `{text}`. Pass --reference, or one of {', '.join(WORKLOADS)}."
    )


def _letters(name: str) -> str:
    return re.sub(r"[-_ ]", "", name.lower())


def dtype_name(text: str, workload: str | None) -> str:
    dtype = _DTYPE_NAMES.get(text, text.removeprefix("torch."))
    known = WORKLOADS[workload].dtypes if workload else tuple(DTYPES)
    if dtype not in known:
        raise UsageError(f"--dtype {text} is not one of {', '.join(known)}.")
    return dtype


def shapes_of_a_call(text: str, workload: str | None, has_reference: bool) -> tuple[Shape, ...]:
    """`64x1024`, `64,1024` or `rows=64,cols=1024`. With a reference, also `64x32,32x16`."""
    plain = re.sub(r"[\s\[\]()]", "", text).replace("×", "x")
    groups = plain.split(",") if has_reference and "x" in plain else [plain]
    dims = WORKLOADS[workload].dims if workload else ()
    takes = f"{workload} takes {counted(len(dims), 'size')}, {' x '.join(dims)}"
    usual = takes if workload else "write it as in 64x1024"
    shapes = []
    for group in groups:
        sizes = [_SIZE.fullmatch(part) for part in re.split(r",|(?<=\d)x(?=\d)", group)]
        names = [size[1] for size in sizes if size and size[1]]
        if not all(sizes) or (dims and len(sizes) != len(dims)):
            raise UsageError(f"--shape {text} is not a shape: {usual}.")
        if names and sorted(names) != sorted(dims):
            cause = usual if workload else "its names need --workload"
            raise UsageError(f"--shape {text} is not a shape: {cause}.")
        numbers = [int(size[2]) for size in sizes if size]
        shapes.append(tuple([numbers[names.index(dim)] for dim in dims] if names else numbers))
    return tuple(shapes)
