"""TileLang kernels that are called with their tensors, which they declare in their bodies."""

import ast

import pytest

from skillcat_validators.binding import subjects
from skillcat_validators.languages.tilelang import constants, returned_tensors, taken_tensors
from skillcat_validators.model.example import Example, Snippet

IMPORTS = "import tilelang\nimport tilelang.language as T\n\n@tilelang.jit\n"
PRODUCT = """def times(V, W, span: int, kind=T.float16):
    R, C = T.const("R, C")
    V: T.Tensor((C,), kind)
    W: T.Tensor[[R, C], kind]
    Y = T.empty({}, dtype=kind)
    with T.Kernel(T.ceildiv(R, span), threads=span) as tile:
        for i in T.Parallel(span):
            Y[tile * span + i] = 0
            for j in T.serial(C):
                Y[tile * span + i] += W[tile * span + i, j] * V[j]
    return Y

times.compile(R=512, C=512, span=96)
"""
ROWS = """def rows(X, block_m, kind):
    M, N = T.const("M, N")
    X: T.Tensor((M, N), kind)
    Y = T.empty(M, N, dtype=kind)
    with T.Kernel(T.ceildiv(M, block_m), threads=128) as tile:
        held = T.alloc_fragment((block_m, N), kind)
        T.copy(X[tile * block_m, 0], held)
        T.copy(held, Y[tile * block_m, 0])
    return Y
"""
SPLIT = """def product(A, B, C, block, parts):
    M, N, K = T.const("M, N, K")
    A: T.Tensor((M, K), "float32")
    B: T.Tensor((K, N), "float32")
    C: T.Tensor((M, N), "float32")
    with T.Kernel(M, T.ceildiv(N, block), parts) as (i, tile, part):
        for j, k in T.Parallel(block, K // parts):
            at = part * (K // parts) + k
            T.atomic_add(C[i, tile * block + j], A[i, at] * B[at, tile * block + j])
"""


def first(code, workload, zeroed=False):
    (subject,) = subjects(Example(Snippet("k.py", "python", IMPORTS + code), "tilelang", "kernels"))
    calls = (each for each in subject.candidates() if each.declared.zero_output == zeroed)
    return next(each for each in calls if each.workload == workload)


@pytest.mark.parametrize("shape", ["(R,)", "[R]", "R"])
def test_ranks_dtypes_and_the_authors_numbers_decide_the_call(shape):
    call = first(PRODUCT.format(shape), "mv")
    assert (call.args, call.dtype) == (("x", "a", "96"), "float16")


def test_a_call_that_gives_numbers_for_tensors_is_of_a_namesake():
    code = PRODUCT.format("R").replace("times.compile(R=512, C=512, span=96)", "times(8, 8, 1000)")
    assert first(code, "mv").args[2] != "1000"


@pytest.mark.parametrize(("threads", "size"), [("", "128"), (", threads=(block_r, 4)", "32")])
def test_a_tile_with_a_thread_for_each_place_is_as_wide_as_the_block(threads, size):
    code = PRODUCT.format("R").partition("times.compile")[0].replace(", threads=span", threads)
    assert first(code.replace("span", "block_r"), "mv").args[2] == size


def test_a_block_that_holds_whole_rows_is_given_one():
    call = first(ROWS, "copy")
    assert (call.args[0].startswith("x.view("), call.args[1:]) == (True, ("1", "dtype"))


def test_a_result_that_is_added_to_can_start_from_zero():
    call = first(SPLIT, "matmul", zeroed=True)
    assert (call.args[:3], call.args[4]) == (("a", "b", "out"), "1")


def test_an_annotation_of_another_kind_declares_no_tensor():
    (node,) = ast.parse(ROWS.replace("kind):", "kind: tuple[int, int]):")).body
    found = taken_tensors(node), returned_tensors(node), constants(node)
    assert [list(each) for each in found] == [["X"], ["Y"], ["M", "N"]]
