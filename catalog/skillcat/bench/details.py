"""Turns what a compiler, a sanitizer or Python said into a message at the author's own line."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from skillcat.formats.bench_output import Detail, Location
from skillcat_validators.model.job import Checked

_MOST_LINES, _LONGEST_LINE = 12, 240
# The folders into which the author's files are copied for a worker.
_COPY = re.compile(r"/[^\s\"']*?/skillcat-(?:check-\w+/(?:files|scratch/work)|skills-\w+/\d+)/")
_FRAME = re.compile(r'^ *File "([^"\n]+)", line (\d+)(.*)\n?((?:    .*\n?)*)', re.MULTILINE)
_CHATTER = re.compile(
    r"Traceback \(most|The above exception|During handling|COMPUTE-SANITIZER|ERROR SUMMARY"
    r"|Host Frame|Saved host backtrace|\d+ errors? detected in the compilation"
)
_NVCC_ERROR = re.compile(r"^(.+?)(?:\((\d+)\)|:(\d+)(?::\d+)?): (?:\w+ )?error", re.MULTILINE)
_SANITIZER_PLACE = re.compile(r"\bat .* in (.+?):(\d+)")
# Triton shows the lines up to the faulty one, and counts them from the kernel's own start.
_TRITON_EXCERPT = re.compile(r"at \d+:\d+:\n((?:.*\n){1,12}?) *\^\n")

# A file's text, by its path among the author's.
Read = Callable[[str], str | None]


def detail_of(checked: Checked, place: int, read: Read, root: Path | None = None) -> Detail:
    """With a root, a location's file is given from the working folder."""
    detail = Detail(run=0, example=place)
    if checked.failure:
        detail["failure"] = checked.failure
    file = re.sub(r":\d+$", "", checked.entry["source"])
    text = checked.detail
    # A long traceback has lost its start, perhaps in the middle of a frame.
    if (frame := _FRAME.search(text)) and "Traceback" not in text[: frame.start()]:
        text = text[frame.start() :]
    text = _COPY.sub("", text)
    # A fence, and any CUDA C++ source, is built under a name of ours with its own line numbers.
    text = re.sub(r'(?<=")[^"\n]*/fence_\d+\.py(?=")', lambda _: file, text)
    if not file.endswith(".py"):
        text = re.sub(r"(?m)(?:^|(?<= in ))(?:\S*/)?example(?=[(:]\d)", lambda _: file, text)
    if message := _message(text, read):
        detail["message"] = message
    for name, line in (*_places(text, file, read), *_named_line(checked, file)):
        lines = (read(name) or "").split("\n")
        if 0 < line <= len(lines) and lines[line - 1].strip():
            shown = os.path.relpath(root / name) if root else name
            source = lines[line - 1].strip()[:_LONGEST_LINE]
            detail["location"] = Location(file=shown, line=line, text=source)
            break
    return detail


def _message(text: str, read: Read) -> str:
    is_traceback = bool(_FRAME.search(text))
    # The location says what the author's own frames would.
    text = _TRITON_EXCERPT.sub("\n", _FRAME.sub("", text))
    lines = (line.removeprefix("=========").rstrip()[:_LONGEST_LINE] for line in text.split("\n"))
    kept = list(dict.fromkeys(x for x in lines if x.strip() and not _CHATTER.search(x)))
    # A compiler's first error causes the others, and a program's last words say why it ended.
    is_log = _NVCC_ERROR.search(text) or "=========" in text
    return "\n".join(kept[:_MOST_LINES] if is_log and not is_traceback else kept[-_MOST_LINES:])


def _places(text: str, file: str, read: Read) -> Iterator[tuple[str, int]]:
    """The most telling first."""
    frames = [(found[1], int(found[2])) for found in _FRAME.finditer(text)]
    files = dict.fromkeys((file, *(name for name, _ in frames)))
    for excerpt in _TRITON_EXCERPT.findall(text):
        for name in files:
            yield from ((name, line) for line in _ends_of(excerpt, read(name) or ""))
    yield from ((x[1], int(x[2] or x[3])) for x in _NVCC_ERROR.finditer(text))
    yield from ((name, int(line)) for name, line in _SANITIZER_PLACE.findall(text))
    for name, line in reversed(frames):
        # The interpreter names a frame for its kernel, and counts from the kernel's own start.
        if kernel := re.fullmatch(r"<(\w+)>", name):
            for other in files:
                if found := re.search(rf"(?m)^ *def {kernel[1]}\(", read(other) or ""):
                    yield other, found.string.count("\n", 0, found.start()) + line
        yield name, line


def _named_line(checked: Checked, file: str) -> list[tuple[str, int]]:
    found = re.search(r"\bLine (\d+): ", checked.entry.get("reason", ""))
    return [(file, int(found[1]))] if found else []


def _ends_of(excerpt: str, text: str) -> Iterator[int]:
    wanted = [line.strip() for line in excerpt.splitlines()]
    lines = [line.strip() for line in text.split("\n")]
    ends = range(len(wanted), len(lines) + 1)
    return (end for end in ends if lines[end - len(wanted) : end] == wanted)
