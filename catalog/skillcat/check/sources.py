"""Reads a file with what it imports or includes. Nothing else is shown to its code."""

import ast
import hashlib
import io
import os
import re
import tokenize
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from skillcat.base.file_states import FileState, file_states
from skillcat.skill.files import File, digest_of
from skillcat_validators.languages import python
from skillcat_validators.model.job import SkillFiles

_C_SUFFIX = r"\.(?:cuh?|h|hh|hpp|hxx|c|cc|cpp|cxx|inc|inl|tpp|def)"
_INCLUDE = re.compile(rf'#[ \t]*include[ \t]*\\?["<]([^"<>\n\0]{{1,200}}{_C_SUFFIX})\\?[">]')
# An extension's `load` is given its sources by name.
_SOURCE_NAME = re.compile(rf"[^\n\0]{{1,200}}{_C_SUFFIX}")
_MOST_FILES = 500


@dataclass(frozen=True)
class Sources:
    # The nearest folder that holds them all.
    root: Path
    # By their paths below it.
    texts: dict[str, str]
    # Every path that was looked at, whether or not it existed, and how those that did then stood.
    watched: frozenset[Path]
    states: dict[str, FileState]

    def name_of(self, file: Path) -> str:
        return _absolute(file).relative_to(self.root).as_posix()

    def have_changed(self) -> bool:
        return file_states(self.watched) != self.states

    @property
    def files(self) -> SkillFiles:
        return SkillFiles({name: (text.encode(), 0o644) for name, text in self.texts.items()}, {})

    @property
    def digest(self) -> str:
        contents = ((name, text.encode()) for name, text in self.texts.items())
        return digest_of(File(n, len(x), hashlib.sha256(x).hexdigest()) for n, x in contents)


def read_sources(files: Sequence[Path]) -> Sources:
    """One that cannot be read is left out."""
    starts = [_absolute(file) for file in files]
    pending = [(file, file.parent) for file in starts]
    texts: dict[Path, str] = {}
    watched: set[Path] = set()
    states: dict[str, FileState] = {}
    for file, top in pending:
        if file in watched or len(texts) >= _MOST_FILES:
            continue
        watched.add(file)
        # Before it is read, so that a save in between is noticed.
        states |= file_states([file])
        if (text := _read(file)) is not None:
            texts[file] = text
            pending += [(_absolute(other), top) for other in _mentioned(file, text, top)]
    root = Path(os.path.commonpath([file.parent for file in (*starts, *texts)]))
    named = {file.relative_to(root).as_posix(): text for file, text in texts.items()}
    return Sources(root, named, frozenset(watched), states)


def _absolute(file: Path) -> Path:
    """A link keeps its own name and neighbours."""
    return Path(os.path.abspath(file))  # noqa: PTH100


def _read(file: Path) -> str | None:
    try:
        if not file.is_file():
            return None
        data = file.read_bytes()
    except OSError:
        return None
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    if file.suffix == ".py" and encoding != "utf-16":
        try:
            encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
        except SyntaxError:
            encoding = "utf-8-sig"
    text = re.sub(r"\r\n?", "\n", data.decode(encoding, errors="replace"))
    # The copy is in UTF-8, whatever its first lines declared.
    return re.sub(r"\A((?:#.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)


def _mentioned(file: Path, text: str, top: Path) -> Iterator[Path]:
    names = _INCLUDE.findall(text)
    tree = python.parse(text) if file.suffix.lower() == ".py" else None
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    yield from _module_files(top, alias.name)
            case ast.ImportFrom(module=module, names=aliases, level=level):
                start = file.parents[min(level, len(file.parents)) - 1] if level else top
                for alias in aliases:
                    yield from _module_files(start, f"{module or ''}.{alias.name}")
            case ast.Constant(value=str(value)) if _SOURCE_NAME.fullmatch(value):
                names.append(value.removeprefix("/"))
    for name in names:
        if not Path(name).is_absolute():
            yield from (file.parent / name, top / name)


def _module_files(folder: Path, dotted: str) -> Iterator[Path]:
    for part in filter(str.isidentifier, dotted.split(".")):
        yield from (folder / f"{part}.py", folder / part / "__init__.py")
        folder /= part
        if not folder.is_dir():
            return
