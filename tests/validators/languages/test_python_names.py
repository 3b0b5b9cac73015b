import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillcat_validators.languages.python_names import names_used

ASSUMED = {"tl": "triton.language", "T": "tilelang.language"}


def used(code):
    return [
        (name.dotted.rpartition("language.")[2], name.line) for name in names_used(code, ASSUMED)
    ]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("y = tl.math.exp(x).to(tl.int8)", [("math.exp", 1), ("int8", 1)]),
        ("def f(..., N: tl.constexpr):\n  <body> tl.load(p)", [("constexpr", 1), ("load", 2)]),
        ("import triton.language as L\nL.dot", [("triton.language", 1), ("dot", 2)]),
        ("from triton.language import (\n  exp,\n  log as ln)", [("exp", 2), ("log", 3)]),
        ("import pictures as T\nT.Pad", [("pictures", 1), ("pictures.Pad", 2)]),
        ("# tl.a\nx = 'tl.b # \\' tl.c'\n'''\ntl.d\n'''\ntl.e  # don't", [("e", 6)]),
        ("x.T.shape; self.tl.y; html.escape", []),
        ("tl.atomic_*(p); tl.atomic_<op>(p)", []),
        ("def f(x):\n  B, T = x\n  return T.bit_length()\nT.copy", [("copy", 4)]),
        ("def f(T):\n  return T.shape", []),
        ("for T in ... sizes:\n  T.shape", []),
        ("if hasattr(tl, 'new'):\n  tl.new(tl.int8)", [("int8", 2)]),
        ("try:\n  from triton.old import a\nexcept ImportError:\n  a = None", []),
        ("tl.mine = 1\ntl.mine", []),
    ],
)  # fmt: skip
def test_names_are_read_from_code_alone(code, expected):
    assert used(code) == expected


PIECES = [
    "tl.a",
    "T.b.c",
    "'",
    '"""',
    "#",
    "\n",
    "\r\n",
    " ",
    "(",
    ")",
    "import ",
    "from ",
    "\\",
    "=",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_a_name_is_on_the_line_that_is_given_for_it(code):
    for name in names_used(code, ASSUMED):
        assert name.dotted.rpartition(".")[2] in code.split("\n")[name.line - 1]
