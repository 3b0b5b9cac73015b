"""One example's check, with all that it takes to run it in another process or on another host."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from skillcat_validators.model.example import Example
from skillcat_validators.model.failure import Failure
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.run import Entry


@dataclass(frozen=True, eq=False)
class SkillFiles:
    """A skill's files, read once, so that every example sees the same even if the author edits."""

    # Each file's content and mode.
    files: Mapping[str, tuple[bytes, int]]
    links: Mapping[str, str]

    @classmethod
    def pack(cls, folder: Path, files: Iterable[str], links: Mapping[str, str]) -> Self:
        paths = {file: folder / file for file in files}
        return cls({f: (p.read_bytes(), p.stat().st_mode & 0o777) for f, p in paths.items()}, links)

    def unpack(self, folder: Path) -> Path:
        for file in (*self.files, *self.links):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
        for file, (content, mode) in self.files.items():
            (folder / file).write_bytes(content)
            (folder / file).chmod(mode)
        for file, destination in self.links.items():
            (folder / file).symlink_to(destination)
        return folder


@dataclass(frozen=True, eq=False)
class Job:
    example: Example
    skill_files: SkillFiles
    machine: Machine


class Checked(NamedTuple):
    entry: Entry
    # It may quote the skill, so it is never stored.
    detail: str
    failure: Failure | None = None


# A declared example has one entry. Other code has one for each definition that was tried.
Result = list[Checked]


@dataclass(frozen=True)
class Limits:
    # For all of one example's work, not counting its waits for the GPU.
    seconds: float = 240
    memory_bytes: int = 16 * 2**30
    output_bytes: int = 16 * 2**20
    disk_bytes: int = 4 * 2**30


@dataclass(frozen=True)
class Confinement:
    """What every job of a pass is held to."""

    sandboxed: bool = True
    limits: Limits = field(default_factory=Limits)


Arrived = Callable[[Job, Result], None]
