"""Finds the code that each declaration names, and checks that the two agree."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from skillcat_kernels import WORKLOADS
from skillcat_validators.backends import BACKENDS, backend_for
from skillcat_validators.discovery.calling import calling_problems, scalars_taken
from skillcat_validators.discovery.kernels_file import DeclarationError
from skillcat_validators.discovery.snippets import MAX_BYTES, too_large
from skillcat_validators.languages import cuda
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet


def declared_examples(
    declarations: Sequence[Declaration], snippets: Sequence[Snippet]
) -> list[Example]:
    examples: list[Example] = []
    for declaration in declarations:
        for example in _examples(declaration, snippets):
            if any(_same_check(example, other) for other in examples):
                raise _error(declaration, "entry", f"`{example.entry}` is declared twice")
            examples.append(example)
    return examples


def _same_check(a: Example, b: Example) -> bool:
    keys = ("snippet", "entry", "workload", "dtype", "options")
    return all(getattr(a, key) == getattr(b, key) for key in keys)


def _error(declaration: Declaration, key: str, message: str) -> DeclarationError:
    return DeclarationError(message, declaration.lines.get(key, declaration.lines["entry"]))


@contextmanager
def _blaming(declaration: Declaration, key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise _error(declaration, key, f"`{key}`: {error}") from None


def _examples(declaration: Declaration, snippets: Sequence[Snippet]) -> list[Example]:
    fail = partial(_error, declaration)
    snippet = _find_snippet(declaration, snippets)
    backend = BACKENDS.get(declaration.backend or "") or backend_for(snippet)
    if backend is None:
        raise fail("file", f"{snippet.source} defines no kernel; name its `backend`")
    if backend.language != snippet.language:
        raise fail("backend", f"{snippet.source} is not {backend.name} code")
    for key, named in (("inputs", declaration.inputs), ("reference", declaration.reference)):
        file, _, function = (named or "").rpartition(":")
        if function and not any(
            other.language == "python" and _defines(other, function)
            for other in ([s for s in snippets if s.file == file] if file else [snippet])
        ):
            raise fail(key, f"no Python function `{named}` for `{key}`")

    example = Example(
        snippet,
        backend.name,
        "function",
        declaration.entry,
        declaration.workload,
        declaration=declaration,
        args=declaration.args or (),
    )
    examples = list(_in_each_dtype(example)) if declaration.workload else [example]
    for each in examples:
        if problem := next(calling_problems(each), None):
            raise fail(*problem)
    return [replace(each, takes=scalars_taken(each)) for each in examples]


def _in_each_dtype(example: Example) -> Iterator[Example]:
    declaration, workload = example.declared, WORKLOADS[str(example.workload)]
    fail = partial(_error, declaration)
    for dtype in declaration.dtypes or workload.dtypes[:1]:
        if dtype not in workload.dtypes:
            allowed = ", ".join(workload.dtypes)
            raise fail("dtypes", f"{workload.id} has no {dtype}; it takes {allowed}")
        with _blaming(declaration, "options"):
            operation = workload.operation(dtype, declaration.options)
        with _blaming(declaration, "domain"):
            operation.within(declaration.domain)
        with _blaming(declaration, "in_place"):
            operation.signature.writing(declaration.in_place)
        if declaration.precision and not operation.matrix_flops:
            raise fail("precision", f"`precision` is for matrix products, not {workload.id}")
        known, wanted = operation.signature.differentiable, declaration.gradients
        if wanted and not (known and (wanted is True or set(wanted) <= set(known))):
            names = ", ".join(known) or "no input"
            raise fail(
                "gradients", f"`gradients`: in {dtype}, {workload.id} has gradients for {names}"
            )
        yield replace(example, dtype=dtype, options=workload.departures(declaration.options))


def _find_snippet(declaration: Declaration, snippets: Sequence[Snippet]) -> Snippet:
    fail = partial(_error, declaration)
    file = str(PurePosixPath(declaration.file))
    name = declaration.entry.partition("<")[0]
    found = [snippet for snippet in snippets if snippet.file == file]
    if not found:
        raise fail("file", f"{file} is not in the skill, or holds no Python or CUDA C++ code")
    if declaration.fence:
        found = [snippet for snippet in found if snippet.fence == declaration.fence]
        if not found:
            raise fail("fence", f"no fence opens at {file}:{declaration.fence}")
    if found and all(map(too_large, found)):
        raise fail("file", f"{file} is over {MAX_BYTES:,} bytes, which is too large to run")
    found = [snippet for snippet in found if _defines(snippet, name)]
    if not found:
        raise fail("entry", f"{file} does not define `{name}`")
    if len(found) > 1:
        lines = ", ".join(str(snippet.fence) for snippet in found)
        raise fail("entry", f"fences at lines {lines} define `{name}`; choose a `fence`")
    return found[0]


def _defines(snippet: Snippet, name: str) -> bool:
    if snippet.language == "cuda":
        return cuda.defines(snippet.code, name)
    name = re.escape(name)
    pattern = rf"^(?:def {name}\(|class {name}\b|{name} *=|from .* import .*\b{name}\b)"
    return re.search(pattern, snippet.code, re.MULTILINE) is not None
