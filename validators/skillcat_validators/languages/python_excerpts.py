"""Whether Python source is whole, or an excerpt that cannot be run."""

import ast
import re
from collections.abc import Sequence

from skillcat_validators.languages import python
from skillcat_validators.languages.python_items import ELIDED
from skillcat_validators.model.example import Snippet

# Fences often leave out the imports that every reader assumes. Each is for `pkgutil.resolve_name`.
USUAL_IMPORTS = {
    "ct": "cuda.tile",
    "F": "torch.nn.functional",
    "functools": "functools",
    "itertools": "itertools",
    "libdevice": "triton.language.extra.libdevice",
    "math": "math",
    "nn": "torch.nn",
    "np": "numpy",
    "os": "os",
    "T": "tilelang.language",
    "Tensor": "torch:Tensor",
    "tilelang": "tilelang",
    "time": "time",
    "tl": "triton.language",
    "torch": "torch",
    "triton": "triton",
    **{name: f"math:{name}" for name in ("ceil", "floor")},
    **{
        name: f"typing:{name}"
        for name in ("Any", "Callable", "Dict", "List", "Optional", "Sequence", "Tuple", "Union")
    },
}


def python_incomplete(
    snippet: Snippet, kernels: Sequence[ast.FunctionDef]
) -> tuple[str, str] | None:
    """The status and the reason of code that cannot be run as it is."""
    code, tree = snippet.code, python.parse(snippet.code)
    elided = ("fragment", "An excerpt: an ellipsis stands for part of the code.")
    if tree is None:
        if "..." in code or "…" in code:
            return elided
        if snippet.fence and not re.search(r"^(import|from) ", code, re.MULTILINE):
            return "fragment", "An excerpt: it is not whole Python."
        return "compile-error", "It is not valid Python."
    if snippet.fence:
        if python.has_ellipsis(tree) or ELIDED.search(code):
            return elided
        if not kernels:
            return "fragment", "An excerpt: loose statements, with no kernel around them."
    elif "..." in code and any(python.has_ellipsis(ast.Module([kernel], [])) for kernel in kernels):
        return elided
    try:
        names = python.undefined_names(
            snippet.borrowed + code, USUAL_IMPORTS if snippet.fence else ()
        )
    except SyntaxError:
        return "fragment", "An excerpt: it is not whole Python."
    # A program may well run, since the name may lie on a path that it never takes.
    if names and (snippet.fence or not python.is_program(tree)):
        return "fragment", f"An excerpt: `{names[0]}` is not defined in it."
    return None
