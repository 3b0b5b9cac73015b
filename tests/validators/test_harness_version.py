"""Runs are reused while HARNESS_VERSION stays, so it must rise with whatever can alter them."""

import ast
import hashlib
from pathlib import Path

import skillcat_kernels
import skillcat_validators
from skillcat_validators.model.run import HARNESS_VERSION

# One line for each version. Never change the line of a version that has been released.
FINGERPRINTS = {
    2: "62d234e343e340ef",
    3: "a1a2b10b3ccb8711",
    4: "3d5788a99ec2c6c1",
    5: "f3eacb170b7f0f54",
    6: "832567513c90631a",
}
# These only print the manual, or place jobs on cards.
CANNOT_ALTER_A_RUN = ("reference.py", "discovery/__main__.py", "execution/runner.py")


def meaning(code):
    """Python source without its comments, docstrings and layout, alike in every Python version."""

    def plain(value):
        if isinstance(value, list):
            return [plain(each) for each in value if not is_docstring(each)]
        if not isinstance(value, ast.AST):
            return repr(value)
        # Later versions add fields that are empty unless their syntax is used.
        fields = {name: plain(x) for name, x in ast.iter_fields(value) if x not in (None, [])}
        return type(value).__name__, fields

    return plain(ast.parse(code))


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def fingerprint():
    digest = hashlib.sha256()
    for package in (skillcat_kernels, skillcat_validators):
        root = Path(package.__path__[0])
        for name in sorted(file.relative_to(root).as_posix() for file in root.rglob("*")):
            if name.endswith((".py", ".cuh")) and name not in CANNOT_ALTER_A_RUN:
                text = (root / name).read_text(encoding="utf-8")
                digest.update(
                    repr((name, meaning(text) if name.endswith(".py") else text)).encode()
                )
    return digest.hexdigest()[:16]


def test_the_version_rises_with_the_code():
    line = f'{HARNESS_VERSION}: "{fingerprint()}",'
    assert HARNESS_VERSION in FINGERPRINTS, f"Add this line to FINGERPRINTS in this file: {line}"
    assert FINGERPRINTS[HARNESS_VERSION] == fingerprint(), (
        "Code that can alter a verdict has changed. Raise HARNESS_VERSION, and run this test again."
    )


def test_only_a_change_of_meaning_counts():
    code = "def f(x):\n    return x < 1\n"
    assert meaning(code) == meaning('def f(x):\n    """Why."""\n    return (x<1)  # Because.\n')
    for old, new in (("<", "<="), ("1", "1.0"), ("return", "yield"), ("x <", "y <")):
        assert meaning(code) != meaning(code.replace(old, new))
