"""What is read from source before anything runs."""

import itertools
import re
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benching import FIXTURES, target
from skillcat_validators.backends import backend_for
from skillcat_validators.binding import subjects
from skillcat_validators.languages import cuda_syntax
from skillcat_validators.languages.trace import Body, follow, values_of
from skillcat_validators.model.example import Example, Snippet

EXAMPLES = target(FIXTURES / "binding").found.examples
SUBJECTS = {subject.name: subject for example in EXAMPLES for subject in subjects(example)}
FACTORY = """\
import tilelang as tl
import tilelang.language as T

@tl.jit(out_idx=[-1])
def make(n, block=256, dtype="float32"):
    @T.prim_func
    def main(a: T.Tensor((n,), dtype), b: T.Tensor((n,), dtype), c: T.Tensor((n,), dtype)):
        with T.Kernel(T.ceildiv(n, block), threads=128) as tile:
            for i in T.Parallel(block):
                c[tile * block + i] = a[tile * block + i] + b[tile * block + i]
    return main
"""


def first(subject, workload, among=12):
    likeliest = itertools.islice(subject.candidates(), among)
    return next(each for each in likeliest if each.workload == workload)


def example_of(code, language="python"):
    snippet = Snippet(f"k.{language}", language, code)
    return Example(snippet, backend_for(snippet).name, "kernels")


def test_roles_come_from_use_and_not_from_order():
    assert first(SUBJECTS["floor_at_zero"], "relu").args[:3] == ("out", "x", "n")
    assert first(SUBJECTS["launch_joined"], "vector_add").args == ("n", "out", "a", "b", "stream")


def test_programs_that_stay_resident_get_a_grid_by_the_machine():
    assert first(SUBJECTS["resident"], "softmax").declared.launch.grid == ("4 * sms",)


def test_a_tile_that_an_autotuner_chooses_is_left_to_it():
    call = first(SUBJECTS["tuned"], "mul")
    assert (len(call.args), "tuned['SPAN']" in call.declared.launch.grid[0]) == (4, True)


def test_a_host_function_comes_before_the_kernel_that_it_launches():
    names = list(SUBJECTS)
    assert names.index("rounded_down") < names.index("sound")
    assert SUBJECTS["rounded_down"].wraps == {"sound"}


def test_an_authors_block_is_the_only_one_tried():
    assert {x.declared.launch.block for x in SUBJECTS["in_steps"].candidates()} == {("96",)}


def test_no_block_is_tried_that_would_run_past_its_shared_memory():
    assert {x.declared.launch.block for x in SUBJECTS["highest"].candidates()} == {
        ("256",),
        ("32",),
    }


def test_tilelang_may_be_imported_as_tl():
    example = example_of(FACTORY)
    call = first(*subjects(example), "vector_add")
    assert (example.backend, call.args, call.binding.setup["n"]) == ("tilelang", ("a", "b"), "n")
    assert example_of(FACTORY.replace("@T.prim_func", "")).backend == "tilelang"


TOKENS = ["", "0", "-1", "1e999", "1 / 0", "1 % 0", "1 << 99999", "2 ** 2 ** 99", "n", "()", "[]"]
TOKENS += ["None", "*a", "a.b", "a[:]", "lambda: 0", "f()", "'é'", "threadIdx.y", "0x", "1.5", "-"]
# Where, how many words give way, and to what.
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from([1, 1, 1, 3]), st.sampled_from(TOKENS)),
    min_size=1,
    max_size=3,
)


def mangled(code, edits):
    """Whole words are replaced, so that much of it still parses."""
    parts = re.split(r"(\w+)", code)
    for place, length, token in edits:
        start = 1 + 2 * (place % max(1, len(parts) // 2))
        parts[start : start + length] = [token] + [""] * (length - 1)
    return "".join(parts)


@settings(max_examples=120, deadline=5000)
@given(st.sampled_from([*EXAMPLES, example_of(FACTORY)]), EDITS)
def test_mangled_source_gives_only_whole_candidates(example, edits):
    snippet = replace(example.snippet, code=mangled(example.snippet.code, edits))
    for subject in subjects(replace(example, snippet=snippet)):
        for candidate in itertools.islice(subject.candidates(), 2):
            assert candidate.operation()
            for expression in candidate.args:
                compile(expression, "argument", "eval")


def traced(code):
    body = Body(["x", "n"], cuda_syntax.statements(f"{{ {code} }}"))
    values_of(body.statements)
    return follow(body, {"f": body}, cuda_syntax.constants(code), ["x"])


SIGNS = "x[ ] = += * + / % << ? : ; , ( ) { } for if int f blockIdx.x & \ud800"
WORDS = [*TOKENS, *SIGNS.split()]


@settings(max_examples=200, deadline=2000)
@given(st.lists(st.sampled_from(WORDS), max_size=30))
def test_any_cuda_text_is_read_and_only_its_parameters_are_found(words):
    assert traced(" ".join(words)).tested <= {"x", "n"}


@pytest.mark.parametrize(
    "code",
    [
        "x[" + "(" * 3000 + "n" + ")" * 3000 + "] = 0;",
        "x[" + "n + " * 3000 + "n] = 0;",
        "for (int i = 0; i < n; i++) " * 40 + "x[i] = 0;",
        "n = (n + threadIdx.x) * (n + blockIdx.x);" * 200 + "x[n] = 0;",
        "int k = 3;" + "k = k * k;" * 200 + "x[k] = 0;",
        "f(x, n);" * 60,
    ],
    ids=["brackets", "sum", "loops", "products", "squares", "recursion"],
)
def test_source_that_would_explode_is_read_quickly(code):
    start = time.process_time()
    traced(code)
    assert time.process_time() - start < 3
