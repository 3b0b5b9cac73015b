"""Finds a skill's examples by reading it. Nothing here runs the skill's code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from skillcat_validators.backends import BACKENDS, backend_for
from skillcat_validators.backends.base import Backend
from skillcat_validators.discovery.assembly import Piece, pieces, with_borrowed
from skillcat_validators.discovery.declared import declared_examples
from skillcat_validators.discovery.hardware import hardware_in_code, hardware_in_description
from skillcat_validators.discovery.lending import Lender
from skillcat_validators.discovery.snippets import MAX_BYTES, Oversized, read_snippets
from skillcat_validators.languages.python import imported_modules
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet

_INCLUDE = re.compile(r'^#include "(?:[^"\n]*/)?([^"/\n]+)"', re.MULTILINE)
_NOT_OFFERED = {
    "mistake": "The text shows it as a mistake, so it is not checked.",
    "debugging aid": "It is a debugging aid, so it is not checked.",
    "template": "It is a template to fill in, so it is not checked.",
}


@dataclass(frozen=True)
class Discovery:
    examples: tuple[Example, ...]
    # The other hardware that the skill is written for.
    hardware: str | None


def discover(
    folder: Path, files: Sequence[str], description: str, declarations: Sequence[Declaration]
) -> Discovery:
    snippets = list(read_snippets(folder, files))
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
    for snippet in snippets:
        if snippet not in taken:
            examples += _undeclared(snippet, lenders[snippet.language], kernel_modules)

    own_modules = {PurePosixPath(part).stem for file in files for part in file.split("/")}
    hardware = hardware_in_description(description)
    return Discovery(tuple(_complete(e, own_modules, hardware) for e in examples), hardware)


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
                    for example in BACKENDS[name].examples(snippet)
                    if not (example.kind == "kernels" and example.settled)
                ]
    return []


def _examples(piece: Piece, fence_backend: Backend) -> list[Example]:
    snippet = piece.snippet
    # A fence may show one kernel in two languages.
    backend = backend_for(snippet) or fence_backend
    if snippet.shown_as:
        settled = ("fragment", _NOT_OFFERED[snippet.shown_as])
        return [Example(snippet, backend.name, "kernels", piece.set_aside, settled=settled)]
    examples = list(backend.examples(snippet))
    if piece.set_aside:
        settled = examples[0].settled or ("fragment", "An excerpt: part of its code is left out.")
        return [Example(snippet, backend.name, "kernels", piece.set_aside, settled=settled)]
    return examples


def _complete(example: Example, own_modules: set[str], hardware: str | None) -> Example:
    if example.declaration is None and (
        other := hardware or hardware_in_code(example.snippet.code)
    ):
        return replace(example, settled=("needs-hardware", f"Written for {other}."))
    if example.snippet.language != "python":
        return example
    modules = imported_modules(example.snippet.borrowed + example.snippet.code)
    packages = {module.partition(".")[0] for module in modules}
    return replace(example, imports=tuple(sorted(packages - own_modules)))
