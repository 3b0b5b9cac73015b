"""Finds what a request is about: the file's entry, and the calls of it that are worth trying."""

import ast
import shlex
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from skillcat.check.request import Named, Request
from skillcat.check.sources import Sources
from skillcat_kernels import WORKLOADS
from skillcat_kernels.domain import Sizes
from skillcat_validators.backends import backend_for
from skillcat_validators.binding import subjects
from skillcat_validators.binding.names import operations_named
from skillcat_validators.binding.subject import Subject
from skillcat_validators.discovery.snippets import MAX_BYTES
from skillcat_validators.execution.entry_check import Task
from skillcat_validators.languages import cuda, python
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.status import Stop

_NO_GRADIENTS = "Its gradients are checked only with --backward."
# KernelBench's names.
_ANSWER, _PROBLEM, _INPUTS = "ModelNew", "Model", ("get_inputs", "get_init_inputs")


class Unusable(Stop):
    """The file or the command must be mended before anything can be judged."""


def tasks(request: Request, sources: Sources) -> list[Task]:
    """One for each dtype that was asked for. Raises `Unusable`."""
    for each in filter(None, (request.kernel, request.reference)):
        if sources.name_of(each.file) not in sources.texts:
            raise Unusable("not-run", f"{each.file} cannot be read.")
    for name, text in sources.texts.items():
        if name.lower().endswith(".py"):
            _check_syntax(name, text)
    example = _whole_file(request, sources)
    reference = request.reference
    if not request.workload and {_ANSWER, _PROBLEM, _INPUTS[0]} <= set(_defined(example.snippet)):
        reference = reference or Named(request.kernel.file, _PROBLEM)
    if reference:
        example = _against(reference, request, example, sources)
        return [Task(replace(example, dtype=x), None) for x in request.dtypes or [None]]

    example = replace(example, workload=request.workload, is_asked=bool(request.workload))
    subject = _chosen(request, example)
    return [
        Task(
            replace(example, entry=subject.name, dtype=dtype),
            replace(subject, candidates=partial(_as_asked, subject, request, dtype)),
        )
        for dtype in request.dtypes or [None]
    ]


def _check_syntax(name: str, text: str) -> None:
    try:
        compile(text, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = error.lineno or 1
        detail = f'File "{name}", line {line}\n{type(error).__name__}: {error.msg}'
        reason = f"{name} has a syntax error at line {line}, so nothing was run."
        raise Unusable("compile-error", reason, detail) from None
    except (ValueError, RecursionError, MemoryError):
        raise Unusable("compile-error", f"{name} is not valid Python.") from None


def _whole_file(request: Request, sources: Sources) -> Example:
    snippets = {
        name: Snippet(name, "python" if name.lower().endswith(".py") else "cuda", text)
        for name, text in sources.texts.items()
    }
    snippet = snippets[sources.name_of(request.kernel.file)]
    if len(snippet.code) > MAX_BYTES:
        raise Unusable("not-run", f"It is over {MAX_BYTES:,} bytes, which is too large to read.")
    own = backend_for(snippet)
    others = (backend_for(x) for x in snippets.values() if x.language == snippet.language)
    backend = own or next(filter(None, others), None)
    own_modules = {PurePosixPath(part).stem for name in snippets for part in name.split("/")}
    imported = (
        module.partition(".")[0]
        for each in snippets.values()
        for module in (python.imported_modules(each.code) if each.language == "python" else ())
    )
    return Example(
        snippet,
        # With no kernel, it is the judge that tells an answer so.
        backend.name if backend else "cuda" if snippet.language == "cuda" else "triton",
        "module" if backend and not own else "kernels",
        imports=tuple(sorted(set(imported) - own_modules)),
        seed=request.seed,
    )


def _defined(snippet: Snippet) -> list[str]:
    if snippet.language == "cuda":
        return [function.name for function in cuda.functions(snippet.code)]
    names = []
    for node in (python.parse(snippet.code) or ast.Module([], [])).body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.append(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Attribute() | ast.Name()):
                names.append(name)
    return names


def _chosen(request: Request, example: Example) -> Subject:
    found, (file, entry) = subjects(example), request.kernel
    if not found:
        raise Unusable(
            "no-kernels",
            f"{file} neither defines nor imports a Triton, cuTile, TileLang or CUDA C++ kernel.",
        )
    if entry:
        if named := next((each for each in found if each.name == entry), None):
            return named
        is_defined = entry in _defined(example.snippet)
        problem = f"`{entry}` launches no kernel" if is_defined else f"{file} has no `{entry}`"
        raise Unusable("inconclusive", f"{problem}. {_choose(request.kernel, found)}")
    outer = [x for x in found if not any(x.name in y.wraps for y in found if y is not x)] or found
    outer = [x for x in outer if not x.is_minor] or outer
    for preferred in (
        lambda x: x.name == _ANSWER,
        lambda x: request.workload in operations_named(x.name),
        lambda x: any(x.candidates()),
    ):
        if len(outer) > 1:
            outer = list(filter(preferred, outer)) or outer
    if len(outer) > 1:
        reason = f"{file} has {len(outer)} possible entries. {_choose(request.kernel, outer)}"
        raise Unusable("inconclusive", reason)
    return outer[0]


def _choose(given: Named, found: list[Subject] | list[str]) -> str:
    names = [each if isinstance(each, str) else each.name for each in found]
    first = shlex.quote(str(given._replace(entry=names[0])))
    return f"Name one of {', '.join(names)}, as in {first}."


def _as_asked(subject: Subject, request: Request, dtype: str | None) -> Iterator[Example]:
    seen: set[str] = set()
    for call in subject.candidates():
        assert call.binding is not None
        if dtype not in (None, call.dtype, *call.binding.other_dtypes):
            continue
        implied = replace(
            call.binding.implied,
            shapes=request.shapes,
            gradients=request.backward,
            times_backward=request.backward,
        )
        others = {} if dtype else call.binding.other_dtypes
        is_skipped = not request.backward and "def backward(" in call.snippet.code
        notes = (*call.binding.notes, *[_NO_GRADIENTS] * is_skipped)
        binding = replace(call.binding, implied=implied, other_dtypes=others, notes=notes)
        call = replace(call, dtype=dtype or call.dtype, binding=binding)
        key = repr((call.workload, call.dtype, call.options, call.args, call.binding))
        if key not in seen and _takes_the_shapes(call):
            seen.add(key)
            yield call


def _takes_the_shapes(call: Example) -> bool:
    operation = WORKLOADS[str(call.workload)].operation(str(call.dtype), call.options)
    dims, domain = operation.signature.dims, call.declared.domain
    return all(
        len(shape) == len(dims)
        and all(
            domain.get(dim, Sizes()).nearest(size, operation.steps.get(dim, 1)) == size
            for dim, size in zip(dims, shape, strict=True)
        )
        for shape, *_ in call.declared.shapes
    )


def _against(reference: Named, request: Request, example: Example, sources: Sources) -> Example:
    file = sources.name_of(reference.file)
    name = _reference_entry(reference, _defined(Snippet(file, "python", sources.texts[file])))
    entry, defined = request.kernel.entry, _defined(example.snippet)
    if entry is None and _ANSWER in defined:
        entry = _ANSWER
    if entry not in defined:
        entry = _chosen(request, example).name
    args = _arguments(example, entry)
    declaration = Declaration(
        example.snippet.file,
        entry,
        reference=f"{file}:{name}",
        args=args or None,
        gradients=request.backward,
        shapes=request.shapes,
        times_backward=request.backward,
    )
    call = replace(example, kind="function", entry=entry, args=args)
    return replace(call, declaration=declaration, is_asked=True)


def _reference_entry(reference: Named, defined: list[str]) -> str:
    offered = [name for name in defined if name not in _INPUTS and not name.startswith("_")]
    if reference.entry in defined:
        return reference.entry
    if not offered:
        raise Unusable("inconclusive", f"{reference.file} defines no function or class.")
    if reference.entry:
        problem = f"{reference.file} has no `{reference.entry}`"
        raise Unusable("inconclusive", f"{problem}. {_choose(reference, offered)}")
    offered = [name for name in (_PROBLEM, "reference") if name in offered][:1] or offered
    if len(offered) > 1:
        problem = f"{reference.file} has {len(offered)} possible references"
        raise Unusable("inconclusive", f"{problem}. {_choose(reference, offered)}")
    return offered[0]


def _arguments(example: Example, entry: str) -> tuple[str, ...]:
    """A reference says nothing of grids and sizes, so the entry must take just its inputs."""
    if example.snippet.language == "python":
        is_bare = any(x.name == entry and not x.is_host for x in subjects(example))
        args: tuple[str, ...] = ()
    else:
        function = next(x for x in cuda.functions(example.snippet.code) if x.name == entry)
        is_bare = not any("Tensor" in each.type for each in function.parameters)
        args = tuple(f"inputs[{place}]" for place in range(len(function.parameters)))
    if is_bare:
        raise Unusable(
            "inconclusive",
            f"A reference does not say how to launch `{entry}`. Add a function that takes the "
            "reference's tensors and returns the result, or pass --workload instead.",
        )
    return args
