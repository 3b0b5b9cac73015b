"""The size that a comment states for a workspace."""

import random

import pytest

from benching import target
from skillcat_validators.binding import subjects
from skillcat_validators.binding.stated_room import stated_room
from skillcat_validators.languages import cuda

HEAD = "void total(const float* x, float* out, float* temp, int n) {}"


def room(code):
    """In bytes, where n is 1,000 and BLOCK is 256."""
    (function,) = cuda.functions(code)
    found = stated_room(code, function, ["n"], {"BLOCK": 256}).get("temp")
    return found and eval(found.format(n=1000), {"cdiv": lambda a, b: -(-a // b)})


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("// `temp` needs room for n / 256 + 1 values.", 16),
        ("// temp must hold at least (n + BLOCK - 1) / BLOCK floats", 16),
        ("// Sums x. temp needs\n// 2 * n bytes.", 2000),
        ("/**\n * @param x the input\n * @param temp scratch of size ceil(n / 64)\n */", 64),
        ("// x: n floats\n// temp: cdiv(n, 128) * sizeof(double)", 64),
        ("// temp needs n / 256 floats.", 16),
        ("// temp needs n / 16 + n / 256 floats.", 268),
        ("// temp needs n / 256 floats, plus a counter.", None),
        ("// temp needs n / 256 floats for each pass.", None),
        ("// temp needs n / 256 floats, rounded up to a warp.", None),
        ("// temp needs one value per n / 2 elements.", None),
        ("// temp needs n / 256 pairs.", None),
        ("// temp needs n / STEP floats.", None),
        ("// temp needs passes * n floats.", None),
        ("// temp needs twice n floats.", None),
        ("// temp needs 1024 floats.", 4096),
        ("// temp: float[n / 512 + 1]", 8),
        ("// temp needs n / 512 + 1 floats (minimum 32).", None),
        ("// temp needs n / 512 + 1 floats, but never fewer than a warp's.", None),
        ("// temp needs n / 256 floats. Add one more for the tail.", None),
        ("// temp needs n / 256 floats. out gets 1 more.", 16),
        ("// temp needs n / 0 floats.", None),
        ("// temp is filled from out, which holds n / 256 values.", None),
        ("// temp needs n floats.\nint other;", None),
    ],
)
def test_only_a_plain_statement_is_read(comment, expected):
    assert room(f"{comment}\n{HEAD}") == expected


def test_a_comment_may_follow_its_parameter():
    code = "void f(float* out,  // n floats\n  short* temp,  // 3 * n values\n  int n) {}"
    assert room(code) == 6000


def test_no_comment_gives_an_expression_that_cannot_be_evaluated():
    words = "temp needs n BLOCK 4 0 ( ) / * + - , ceil cdiv sizeof float floats bytes . : {n} 1e9"
    chance, found = random.Random(0), 0
    for _ in range(1500):
        said = " ".join(chance.choices(words.split(), k=chance.randint(1, 6)))
        size = room(f"// temp needs {said}\n{HEAD}")
        assert size is None or isinstance(size, int), said
        found += size is not None
    assert found > 10


def test_the_type_of_its_elements_may_stand_in_a_header(tmp_path):
    (tmp_path / "SKILL.md").write_text("---\nname: sums\ndescription: Sums.\n---\n")
    (tmp_path / "cell.cuh").write_text("using Cell = unsigned long long;\n")
    (tmp_path / "sum.cu").write_text("""#include "cell.cuh"
__global__ void add(const float* x, float* out, Cell* cells, int n) { *out += x[0], ++*cells; }
// `cells` needs n / 32 + 1 zeros.
void sum(const float* x, float* out, Cell* cells, int n) { add<<<1, 1>>>(x, out, cells, n); }
""")
    (example,) = target(tmp_path).found.examples
    host = next(each for each in subjects(example) if each.is_host)
    (other,) = next(iter(host.candidates())).binding.other_calls.values()
    assert other.args[2] == "scratch(8 * (((n) // 32) + 1))"
