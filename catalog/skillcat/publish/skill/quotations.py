"""What the site quotes of a skill: the line behind a finding, and an example's code and heading.

None of it is in the catalog's records. It is read from the files, if the licence allows.
"""

from collections.abc import Iterable
from functools import cache

from skillcat.publish.notice import is_republished
from skillcat.publish.skill.contents import MAX_FILE_BYTES
from skillcat.skill.model import decode
from skillcat.store.listed_skill import ListedSkill
from skillcat_site.documents.publication import Code, is_markdown
from skillcat_site.documents.runs import Entry
from skillcat_validators.discovery.markdown import Fence, fences

_LINE_LENGTH = 300
_HEADING_LENGTH = 120
_CODE_LENGTH = 12_000
_ALL_CODE_LENGTH = 300_000


class Quotations:
    def __init__(self, listed: ListedSkill) -> None:
        self._skill = listed.skill if is_republished(listed) else None
        self._sizes = {file["path"]: file["size"] for file in listed.listing["files"]}
        self._lines, self._fences = cache(self._read_lines), cache(self._read_fences)

    def line(self, file: str, number: int) -> str | None:
        lines = self._lines(file)
        return _cut(lines[number - 1].strip(), _LINE_LENGTH) if 0 < number <= len(lines) else None

    def heading(self, file: str, line: int | None) -> str | None:
        fence = self._fences(file).get(line) if line else None
        return _cut(fence.heading, _HEADING_LENGTH) if fence else None

    def code(self, entries: Iterable[Entry]) -> dict[str, Code]:
        """That of each whole example, by its source, for as many as a page has room."""
        shown: dict[str, Code] = {}
        room = _ALL_CODE_LENGTH
        for entry in entries:
            is_wanted = entry["status"] != "fragment" and entry["source"] not in shown
            if is_wanted and room > 0 and (code := self._code(entry["file"], entry["line"])):
                shown[entry["source"]] = code
                room -= len(code["text"])
        return shown

    def _code(self, file: str, line: int | None) -> Code | None:
        if line is None:
            text, language = "\n".join(self._lines(file)), file.rpartition(".")[2]
        elif fence := self._fences(file).get(line):
            text, language = fence.code, fence.label
        else:
            return None
        text = text.rstrip()
        kept = text if len(text) <= _CODE_LENGTH else text[:_CODE_LENGTH].rpartition("\n")[0]
        left_out = text.count("\n") - kept.count("\n")
        return Code(text=kept, language=language, left_out=left_out) if kept else None

    def _read_lines(self, file: str) -> list[str]:
        path = self._skill.regular_file(file) if self._skill and file in self._sizes else None
        if self._skill is None or path is None or self._sizes[path] > MAX_FILE_BYTES:
            return []
        data = self._skill.read_bytes(path)
        return [] if b"\0" in data else decode(data).split("\n")

    def _read_fences(self, file: str) -> dict[int, Fence]:
        text = "\n".join(self._lines(file)) if is_markdown(file) else ""
        return {fence.line: fence for fence in fences(text)}


def _cut(text: str, length: int) -> str | None:
    return f"{text[:length]}…" if len(text) > length else text or None
