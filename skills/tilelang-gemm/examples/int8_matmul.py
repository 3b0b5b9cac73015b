"""C (int32) = A (int8) @ B (int8) in TileLang, plain and tuned for Hopper. Both are row-major."""

import tilelang
import tilelang.language as T
import torch
import torch.nn.functional as F


@tilelang.jit(out_idx=[-1])
def plain_kernel(m, n, k):
    @T.prim_func
    def main(
        a: T.Tensor((m, k), "int8"), b: T.Tensor((k, n), "int8"), c: T.Tensor((m, n), "int32")
    ):
        with T.Kernel(T.ceildiv(n, 64), T.ceildiv(m, 64), threads=128) as (col, row):
            left = T.alloc_shared((64, 64), "int8")
            right = T.alloc_shared((64, 64), "int8")
            total = T.alloc_fragment((64, 64), "int32")
            T.clear(total)
            for step in T.serial(T.ceildiv(k, 64)):
                T.copy(a[row * 64, step * 64], left)
                T.copy(b[step * 64, col * 64], right)
                T.gemm(left, right, total)
            T.copy(total, c[row * 64, col * 64])

    return main


@tilelang.jit(out_idx=[-1])
def transpose_kernel(k, n, S=32):
    @T.prim_func
    def main(b: T.Tensor((k, n), "int8"), out: T.Tensor((n, k), "int8")):
        with T.Kernel(T.ceildiv(n, S), T.ceildiv(k, S), threads=256) as (col, row):
            tile = T.alloc_shared((S, S), "int8")
            T.copy(b[row * S, col * S], tile)
            for i, j in T.Parallel(S, S):
                out[col * S + i, row * S + j] = tile[j, i]

    return main


@tilelang.jit(out_idx=[-1])
def tuned_kernel(m, n, k, M=128, N=256, K=128):
    """B comes transposed: the 8-bit matrix instructions read both operands along k."""

    @T.prim_func
    def main(
        a: T.Tensor((m, k), "int8"), b: T.Tensor((n, k), "int8"), c: T.Tensor((m, n), "int32")
    ):
        with T.Kernel(T.ceildiv(n, N), T.ceildiv(m, M), threads=256) as (col, row):
            left = T.alloc_shared((M, K), "int8")
            right = T.alloc_shared((N, K), "int8")
            total = T.alloc_fragment((M, N), "int32")
            T.use_swizzle(8)
            T.clear(total)
            for step in T.Pipelined(T.ceildiv(k, K), num_stages=4):
                T.copy(a[row * M, step * K], left)
                T.copy(b[col * N, step * K], right)
                T.gemm(left, right, total, transpose_B=True, policy=T.GemmWarpPolicy.FullRow)
            T.copy(total, c[row * M, col * N])

    return main


def aligned(a, b):
    """TMA needs rows that start 16 bytes apart. Zeros along k add nothing to a sum."""
    more_k, more_n = (-size % 16 for size in b.shape)
    if more_k or more_n:
        return F.pad(a, (0, more_k)), F.pad(b, (0, more_n, 0, more_k))
    return a, b


def int8_matmul_plain(a, b):
    left, right = aligned(a, b)
    k, n = right.shape
    return plain_kernel(len(a), n, k)(left, right)[:, : b.shape[1]]


def int8_matmul(a, b):
    """Where B is a weight that never changes, transpose it once instead."""
    left, right = aligned(a, b)
    k, n = right.shape
    return tuned_kernel(len(a), n, k)(left, transpose_kernel(k, n)(right))[:, : b.shape[1]]


if __name__ == "__main__":
    a = torch.randint(-128, 128, (500, 301), device="cuda", dtype=torch.int8)
    b = torch.randint(-128, 128, (301, 777), device="cuda", dtype=torch.int8)
    for function in (int8_matmul_plain, int8_matmul):
        torch.testing.assert_close(function(a, b), (a.double() @ b.double()).int())
    print("Both kernels match the reference.")
