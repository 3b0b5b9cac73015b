"""Sends code to the reader for its language, and searches what no reader can parse."""

import re
import textwrap
import weakref
from collections.abc import Container, Iterable
from functools import partial

from skillcat.analysis.facts import loose
from skillcat.analysis.facts.builds import cmake, dockerfile, makefile, manifests
from skillcat.analysis.facts.builds.step import Step
from skillcat.analysis.facts.flow import FlowReader
from skillcat.analysis.facts.model import MAX_PARSED_BYTES, STEP, Facts, Named, Place, Text
from skillcat.analysis.facts.python import PythonReader
from skillcat.analysis.facts.recorder import Recorder
from skillcat.analysis.facts.shell import ShellReader
from skillcat.analysis.facts.trees import TreeReader
from skillcat.analysis.facts.warnings import is_in_refused_list
from skillcat.analysis.facts.written import WrittenFiles
from skillcat.base.pattern import Pattern, as_bytes, as_text

# Code within code, such as `bash -c` in a Python string, is followed this deep.
MAX_EMBEDDING = 6

_LANGUAGES = {
    "shell": "sh bash zsh shell ksh dash fish console shell-session shellsession terminal sbatch",
    "python": "py python python3 pycon ipython pyw",
    "cuda": "c h cc cpp cxx c++ hpp hh hxx cu cuh cuda hip inl",
    "go": "go golang",
    "rust": "rs rust",
    "julia": "jl julia julia-repl",
    "javascript": "js javascript jsx mjs cjs ts typescript tsx mts node deno",
    "code": "ps1 psm1 powershell pwsh bat cmd batch rb ruby pl perl php "
    "java lua r kt cs swift html htm svg vbs",
    "docker": "dockerfile docker containerfile",
    "make": "makefile gnumakefile make mk mak justfile just",
    "cmake": "cmake",
    "requirements": "requirements",
}
_GRAMMARS = ("cuda", "go", "rust", "julia", "javascript")
LANGUAGE_OF = {name: kind for kind, names in _LANGUAGES.items() for name in names.split()}

# What a user types to an agent to call a skill.
_SLASH_COMMAND = Pattern(r"(?m)^/[a-z]\w*(?:[-:]\w+)+(?: (?:[\w .,=/\[\]-]|\$_)*)?(?: #.*)?$")
_PLACEHOLDER = Pattern(r"<[A-Za-z][\w .,|:/-]*[\w.]>|<[A-Za-z]>")
_PROMPT = Pattern(r"(?m)^[ \t]*(?:\$|>>>) ")
_JULIA_PROMPT = Pattern(r"(?m)^(?:julia> |(?:\([^()\n]*\) )?pkg> |\] ?)")
_LOOKS_LIKE = {
    "docker": Pattern(r"(?m)\A(?:#.*\n|\n|ARG .*\n)*FROM \S+(?: (?i:as) \S+)?$"),
    "go": Pattern(r"(?m)^package \w+$"),
    "cuda": Pattern(r"(?m)^#include [<\"]"),
    "rust": Pattern(r"(?m)^(?:use std::|fn main\()"),
    "julia": Pattern(r"(?m)^using [A-Z]\w+(?:$|[;,])"),
    "python": Pattern(r"(?m)^(?:import [\w., ]+$|from [\w.]+ import )"),
    "javascript": Pattern(r"\b(?:fetch|require)\("),
    "code": Pattern(r"\b(?:eval|exec|system)\(|\bInvoke-[A-Z]|(?i:\biex\b)"),
}
_LOOKS_LIKE_ANY = Pattern("|".join(f"(?:{each.source})" for each in _LOOKS_LIKE.values()))
_WORTH_PARSING = Pattern(r"(?m)^.*(?:import |environ|[\w\])]\(| = [\"']).*")
# Python's own engine is linear on this, and much faster when there are many matches.
_COMMENT = re.compile(rb"(?m)^[ \t]*(?://|#[ \t]|\*[ \t]@).*")


class CodeReader:
    """Reads all the code of one file."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        files = WrittenFiles(facts.exchange)
        # Through a weak reference, so that no cycle keeps a skill's facts for the collector.
        embedded = partial(CodeReader._embedded, weakref.proxy(self))
        self._shell = ShellReader(facts, embedded, files)
        self._recorder = Recorder(facts, embedded, files)
        self._python = PythonReader(self._recorder)
        self._trees: dict[str, TreeReader] = {}
        self._flow = FlowReader(facts)
        self._depth = 0

    def read(self, language: str | None, code: bytes, place: Place) -> None:
        """`language` is one of LANGUAGE_OF's values, or None for data and unknown text."""
        if language == "shell":
            parsed = self._shell.read(code, place)
        elif language == "python":
            parsed = len(code) <= MAX_PARSED_BYTES and self._python.read(as_text(code), place)
            if not parsed:
                self._python_lines(code, place)
        elif language in _GRAMMARS:
            if language not in self._trees:
                self._trees[language] = TreeReader(self._recorder, language)
            if language == "javascript":
                self.match(code, place)
            parsed = self._trees[language].read(code, place)
        elif language == "code":
            self.search(self.match(code, place), place, anywhere=False)
            return
        else:
            self._read_build(language, code, place)
            return
        if not parsed:
            self._facts.unparsed.append(Named(place, language))
            self.search(self.match(code, place), place, anywhere=False)

    def _read_build(self, language: str | None, code: bytes, place: Place) -> None:
        steps: Iterable[Step]
        if language == "docker":
            steps = dockerfile.steps(as_text(code))
        elif language == "make":
            steps = makefile.steps(as_text(code), self._facts.spend)
        elif language == "cmake":
            steps = cmake.steps(as_text(code))
        elif language == "requirements":
            steps = manifests.requirements(as_text(code))
        else:
            steps = manifests.steps(code)
        if language:
            self._facts.spend(len(code))
        read: set[int] = set()
        for line, command, implied, contained in steps:
            self._facts.spend(STEP)
            if command:
                read.update(range(place.line + line, place.line + line + command.count("\n") + 1))
                at = place.down(line)._replace(implied=implied, contained=contained)
                self.read_command(as_bytes(command), at)
                self.leave_folder()
        if language is None:
            self.search(code, place, anywhere=False, but=read)

    def leave_folder(self) -> None:
        """Where one block of a page leaves the shell, the next need not start."""
        self._shell.folder = ""

    def match(self, code: bytes, place: Place) -> bytes:
        """Leave code to the rules' patterns. Returns it without its comment lines."""
        self._facts.spend(STEP)
        text = Text(place, _without_comments(code))
        self._facts.code.append(text)
        self._flow.read(text)
        return text.data

    def read_example(self, language: str | None, code: bytes, place: Place) -> None:
        """Code as documentation writes it: with prompts, output, <placeholders> and indentation."""
        if language is None and _first_statement(code) in loose.STARTS_AS_COMMAND:
            language = "shell"
        if len(code) > MAX_PARSED_BYTES:
            self.read(language, code, place)
            return
        if language is None and code in _LOOKS_LIKE_ANY:
            language = next(name for name, pattern in _LOOKS_LIKE.items() if code in pattern)
            if language in _GRAMMARS:
                # A guess must hide nothing that would be found without it.
                self.read(None, code, place)
        elif language not in (None, "shell", "python", "code"):
            # An agent runs a command whatever its fence is labelled.
            self.search(_commands_at_margin(code), place, anywhere=False)
        if language == "julia" and code in _JULIA_PROMPT:
            code = b"\n".join(map(_typed_julia, code.split(b"\n")))
        if language in ("shell", "python") and code in _PROMPT:
            typed = _typed_lines(code)
            # The rest looks like output, but nothing stops an agent from running it.
            self.search(code, place, anywhere=False)
            code = typed
        if language == "shell":
            code = _PLACEHOLDER.sub("$_", code) if b"<" in code else code
            code = _SLASH_COMMAND.sub("", code) if code in _SLASH_COMMAND else code
        elif language == "python" and code.lstrip(b"\n")[:1].isspace():
            code = as_bytes(textwrap.dedent(as_text(code)))
        self.read(language, code, place)

    def read_command(self, code: bytes, place: Place) -> None:
        """One command, lifted from text. Being cut off mid-sentence is no failure to parse."""
        self._shell.read(_PLACEHOLDER.sub("$_", code) if b"<" in code else code, place)

    def read_expression(self, code: bytes, place: Place) -> None:
        """Python or Julia, lifted from text."""
        if b"Pkg." in code:
            self.read("julia", code, place)
        else:
            self._python.read(as_text(code[:MAX_PARSED_BYTES]), place)

    def search(
        self, data: bytes, place: Place, *, anywhere: bool, but: Container[int] = ()
    ) -> None:
        """`but` holds the lines that have been read already."""
        text = Text(place, data)
        for start, end in loose.command_spans(data, anywhere=anywhere):
            if (at := text.at(start)).line not in but:
                at = at._replace(warned=at.warned or is_in_refused_list(data, start))
                self.read_command(data[start:end].replace(b'\\"', b'"'), at)

    def _python_lines(self, code: bytes, place: Place) -> None:
        text = Text(place, code)
        for match in _WORTH_PARSING.finditer(code):
            if len(match[0]) <= MAX_PARSED_BYTES:
                statement = as_text(match[0]).strip().removeprefix("await ").strip("@,")
                statement += " pass" if statement.endswith(":") else ""
                self._python.read(statement, text.at(match.start()))

    def _embedded(self, language: str, code: str, place: Place) -> None:
        data = as_bytes(code)
        self._depth += 1
        try:
            if self._depth > MAX_EMBEDDING:
                self._facts.unparsed.append(Named(place, "deeply nested code"))
                self._facts.code.append(Text(place, data))
            elif language == "shell":
                self._shell.read(data, place)
            elif language == "python":
                self.read("python", as_bytes(textwrap.dedent(code)), place)
            elif language in ("julia", "node"):
                self.read(LANGUAGE_OF[language], data, place)
            else:
                self.match(data, place)
        finally:
            self._depth -= 1


def _without_comments(code: bytes) -> bytes:
    """A piece at a time, since substitution holds every match in memory."""
    pieces, start = [], 0
    while start < len(code):
        end = code.find(b"\n", start + 2**16) + 1 or len(code)
        pieces.append(_COMMENT.sub(b"", code[start:end]))
        start = end
    return b"".join(pieces)


def _first_statement(code: bytes) -> bytes:
    lines = code[:2000].split(b"\n")
    return next((line for line in lines if line.strip() and not line.startswith(b"#")), b"")


def _commands_at_margin(code: bytes) -> bytes:
    """Other lines are blanked, so that line numbers hold."""
    return b"\n".join(
        line if line[:1].strip() and line in loose.STARTS_AS_COMMAND else b""
        for line in code.split(b"\n")
    )


def _typed_julia(line: bytes) -> bytes:
    if not (prompt := _JULIA_PROMPT.search(line)):
        return line
    typed = line[prompt.end() :]
    return typed if line.startswith(b"julia>") else b'pkg"' + typed + b'"' if typed else line


def _typed_lines(code: bytes) -> bytes:
    """What follows each prompt. Other lines are blanked, so that line numbers hold."""
    lines, continued = [], False
    for line in code.split(b"\n"):
        bare = line.lstrip()
        if bare.startswith((b"$ ", b">>> ", b"... ")):
            line = bare.partition(b" ")[2]
        elif not continued and line not in loose.STARTS_AS_COMMAND:
            line = b""
        lines.append(line)
        continued = line.endswith(b"\\")
    return b"\n".join(lines)
