"""Finds a skill's examples by reading it. Nothing here runs the skill's code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from skillcat_validators.backends import backend_for, backend_of
from skillcat_validators.backends.base import Backend
from skillcat_validators.discovery.assembly import Piece, pieces, with_borrowed
from skillcat_validators.discovery.author_tests import author_tests
from skillcat_validators.discovery.declared import declared_examples
from skillcat_validators.discovery.foreign import foreign_examples
from skillcat_validators.discovery.hardware import (
    RUNS_TRITON,
    hardware_in_code,
    hardware_in_description,
)
from skillcat_validators.discovery.lending import Lender
from skillcat_validators.discovery.plain_triton import plain_part
from skillcat_validators.discovery.presentation import NOT_OFFERED
from skillcat_validators.discovery.snippets import MAX_BYTES, Oversized, read_snippets
from skillcat_validators.languages.python import imported_modules
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet

_MAX_FRONT_MATTER = 10_000
# So many are read for one file, and so much of each.
_MAX_HEADERS, _MAX_HEADER = 8, 20_000
_INCLUDE = re.compile(r'^#include "(?:[^"\n]*/)?([^"/\n]+)"', re.MULTILINE)


@dataclass(frozen=True)
class Discovery:
    examples: tuple[Example, ...]
    # The other hardware that the skill is written for.
    hardware: str | None


def discover(
    folder: Path, files: Sequence[str], description: str, declarations: Sequence[Declaration]
) -> Discovery:
    snippets = _with_headers(list(read_snippets(folder, files)))
    lenders = {
        language: Lender([each for each in snippets if each.language == language])
        for language in {each.language for each in snippets}
    }
    examples = declared_examples(declarations, snippets)
    # A header that the skill includes is checked as part of the file that includes it.
    included = {name for each in snippets for name in _INCLUDE.findall(each.code)}
    taken = {example.snippet for example in examples}
    taken |= {s for s in snippets if s.file.endswith(".cuh") and s.file.split("/")[-1] in included}
    examples = [
        replace(each, snippet=with_borrowed(each.snippet, lenders[each.snippet.language]))
        for each in examples
    ]
    kernel_modules = {
        PurePosixPath(snippet.file).stem: backend.name
        for snippet in snippets
        if snippet.language == "python" and not snippet.fence and (backend := backend_for(snippet))
    }
    tests = {test.snippet: [test] for test in author_tests(snippets)}
    hardware = hardware_in_description(f"{_name(folder, files)} {description}")
    for snippet in snippets:
        if snippet not in taken:
            lender = lenders[snippet.language]
            found = tests.get(snippet) or _undeclared(snippet, lender, kernel_modules)
            if found and (other := hardware or hardware_in_code(snippet.code)):
                found = [_for_other_hardware(example, other) for example in found]
            examples += _with_foreign(snippet, found)

    own_modules = {PurePosixPath(part).stem for file in files for part in file.split("/")}
    return Discovery(tuple(_with_imports(each, own_modules) for each in examples), hardware)


def _with_headers(snippets: list[Snippet]) -> list[Snippet]:
    headers = {x.file.split("/")[-1]: x.code for x in snippets if x.file.endswith(".cuh")}

    def included(snippet: Snippet) -> str:
        names = sorted(headers.keys() & _INCLUDE.findall(snippet.code))[:_MAX_HEADERS]
        return "\n".join(headers[name][:_MAX_HEADER] for name in names)

    return [replace(each, headers=included(each)) for each in snippets]


def _name(folder: Path, files: Sequence[str]) -> str:
    """The skill's name, which may be all that says what hardware it is for."""
    if "SKILL.md" not in files:
        return ""
    with (folder / "SKILL.md").open(encoding="utf-8-sig", errors="replace") as file:
        front_matter = file.read(_MAX_FRONT_MATTER).partition("\n---")[0]
    return "".join(re.findall(r"^name:(.*)", front_matter, re.MULTILINE)[:1])


def _undeclared(snippet: Snippet, lender: Lender, kernel_modules: dict[str, str]) -> list[Example]:
    if isinstance(snippet, Oversized):
        reason = f"It is over {MAX_BYTES:,} bytes, the limit for an example."
        settled = ("not-run", reason)
        return (
            [Example(snippet, snippet.backend, "kernels", settled=settled)]
            if snippet.backend
            else []
        )
    if backend := backend_for(snippet):
        return [each for piece in pieces(snippet, lender) for each in _examples(piece, backend)]
    if snippet.language == "python" and not snippet.fence:
        # A driver script defines no kernel, but imports a file of the skill that does.
        for module in imported_modules(snippet.code):
            if name := kernel_modules.get(module.rpartition(".")[2]):
                return [
                    replace(example, kind="module") if example.kind == "kernels" else example
                    for example in backend_of(Example(snippet, name, "module")).examples(snippet)
                    if not (example.kind == "kernels" and example.settled)
                ]
    return []


def _examples(piece: Piece, fence_backend: Backend) -> list[Example]:
    snippet = piece.snippet
    # A fence may show one kernel in two languages.
    backend = backend_for(snippet) or fence_backend
    if snippet.shown_as:
        settled = ("fragment", NOT_OFFERED[snippet.shown_as])
        return [Example(snippet, backend.name, "kernels", piece.set_aside, settled=settled)]
    examples = list(backend.examples(snippet))
    if piece.set_aside:
        settled = examples[0].settled or ("fragment", "An excerpt: part of its code is left out.")
        return [Example(snippet, backend.name, "kernels", piece.set_aside, settled=settled)]
    return examples


def _with_foreign(snippet: Snippet, examples: list[Example]) -> list[Example]:
    foreign = list(foreign_examples(snippet))
    whole = [each for each in foreign if each.settled and each.settled[0] != "fragment"]
    # Ascend C looks like CUDA C++, and an excerpt in one Python language like one in another.
    if any(each.backend == "ascend-c" for each in foreign):
        return foreign
    if not examples or (whole and all(each.settled for each in examples)):
        return whole or foreign[:1]
    return examples + whole


def _for_other_hardware(example: Example, hardware: str) -> Example:
    snippet = example.snippet
    if snippet.shown_as:
        return example
    may_be_plain = example.backend == "triton" and hardware in RUNS_TRITON
    is_excerpt = example.settled and example.settled[0] == "fragment"
    if may_be_plain and is_excerpt and not hardware_in_code(snippet.code):
        # It could not be run on that hardware either.
        return example
    if may_be_plain and not example.settled and (plain := plain_part(snippet)):
        return replace(example, snippet=plain, kind="kernels", meant_for=hardware)
    return replace(example, settled=("needs-hardware", f"Written for {hardware}."))


def _with_imports(example: Example, own_modules: set[str]) -> Example:
    if example.snippet.language != "python":
        return example
    modules = imported_modules(example.snippet.borrowed + example.snippet.code)
    packages = {module.partition(".")[0] for module in modules}
    return replace(example, imports=tuple(sorted(packages - own_modules)))
