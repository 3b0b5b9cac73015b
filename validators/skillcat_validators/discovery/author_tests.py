"""Finds the skill's own tests of its kernels."""

import ast
from collections.abc import Sequence
from pathlib import PurePosixPath

from skillcat_validators.backends import backend_for
from skillcat_validators.languages import python
from skillcat_validators.languages.python_tests import is_test_file
from skillcat_validators.model.example import Example, Snippet


def author_tests(snippets: Sequence[Snippet]) -> list[Example]:
    """Each file of tests that holds a kernel, or reaches one through its imports."""
    files = [each for each in snippets if each.language == "python" and not each.fence]
    tests = list(filter(is_test_file, files))
    modules: dict[str, list[Snippet]] = {}
    for file in files:
        path = PurePosixPath(file.file)
        name = path.parent.name if path.stem == "__init__" else path.stem
        modules.setdefault(name, []).append(file)
    examples = []
    for test in tests:
        # pytest imports conftest.py, whose fixtures may be the only way to a kernel.
        reached = [test]
        for file in reached:
            names = [*_imported_names(file), "conftest"]
            found = (each for name in names for each in modules.get(name, ()))
            reached += [each for each in dict.fromkeys(found) if each not in reached]
        if backend := next(filter(None, map(backend_for, reached)), None):
            examples.append(Example(test, backend.name, "program"))
    return examples


def _imported_names(file: Snippet) -> list[str]:
    names: list[str] = []
    for node in ast.walk(python.parse(file.code) or ast.Module([], [])):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            names += ".".join(dotted).split(".")
    return names
