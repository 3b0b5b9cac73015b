"""Triton code as people write it. A case asserts what a GPU would give."""

import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice
from triton.tools.tensor_descriptor import TensorDescriptor

BF16, E4M3, E5M2 = torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2


def same(got, expected):
    torch.testing.assert_close(got.float(), expected.float(), rtol=0, atol=0, equal_nan=True)


@triton.jit
def apply(x, out, F: tl.constexpr, N: tl.constexpr):
    i = tl.program_id(0) * N + tl.arange(0, N)
    tl.store(out + i, F(tl.load(x + i)))


def applied(function, x, dtype=None):
    out, block = torch.empty_like(x, dtype=dtype), min(len(x), 256)
    apply[(len(x) // block,)](x, out, function, block)
    return out


@triton.jit
def identity(x):
    return x


@triton.jit
def arithmetic(x):
    return tl.where(x < -0.5, -x, x * x + 1.5)


@triton.jit
def truncated(x):
    return x.to(tl.bfloat16, fp_downcast_rounding="rtz")


def case_narrow_floats_convert_exactly():
    for dtype, bits in ((BF16, torch.int16), (E4M3, torch.int8), (E5M2, torch.int8)):
        every = torch.arange(256**bits.itemsize).to(bits).view(dtype)
        same(applied(identity, every, torch.float32), every)
        values = every.float().nan_to_num(0, 0, 0).double()
        ties = ((values + values.roll(1)) / 2).float()
        for x in (ties, ties * 0.999, ties * 1.001):
            same(applied(identity, x, dtype), x.to(dtype))
    same(applied(identity, torch.tensor([1e9, -1e9]), E4M3), torch.tensor([448, -448]))
    same(applied(truncated, torch.tensor([1.999, -1.999])), torch.tensor([255, -255]) / 128)


def case_bfloat16_arithmetic():
    x = torch.randn(256).to(BF16)
    same(applied(arithmetic, x), torch.where(x < -0.5, -x, x * x + 1.5))
    same(
        applied(identity, torch.arange(-128, 128) * 7, BF16), (torch.arange(-128, 128) * 7).to(BF16)
    )


@triton.jit
def product(a, b, out, PRECISION: tl.constexpr):
    i = tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :]
    tl.store(out + i, tl.dot(tl.load(a + i), tl.load(b + i), input_precision=PRECISION))


def product_error(dtype, precision=None):
    a, b, out = torch.randn(32, 32).to(dtype), torch.randn(32, 32).to(dtype), torch.empty(32, 32)
    product[(1,)](a, b, out, precision)
    return (out - a.float() @ b.float()).abs().max()


def case_dot():
    assert max(map(product_error, (BF16, E4M3, torch.float16))) < 1e-4
    assert product_error(torch.float32, "ieee") < 1e-4 < product_error(torch.float32) < 0.1


@triton.jit
def larger(a, b):
    return a if a > b else b


@triton.jit
def reductions(x, out):
    i = tl.arange(0, 4)[:, None] * 8 + tl.arange(0, 8)[None, :]
    block = tl.load(x + i)
    tl.store(out + i, block.sum(1, keep_dims=True))
    tl.store(out + 32 + i, tl.cumsum(block, 1, reverse=True))
    tl.store(out + 64 + i, tl.argmax(block, 0)[None, :])
    tl.store(out + 96 + i, tl.reduce(block, None, larger))
    tl.store(out + 128 + i, tl.min(block, 0)[None, :])
    tl.store(out + 160 + i, tl.sort(block))


def case_reductions():
    for dtype in (BF16, torch.float32):
        x, out = (torch.randperm(32).view(4, 8) - 20).to(dtype), torch.empty(6, 4, 8)
        reductions[(1,)](x, out)
        sums = x.sum(1, True), x.flip(1).cumsum(1).flip(1)
        for got, expected in zip(
            out, (*sums, x.argmax(0), x.max(), x.amin(0), x.sort()[0]), strict=True
        ):
            same(got, expected.expand(4, 8))


@triton.jit
def count(out):
    tl.atomic_add(out + tl.arange(0, 8) % 2, tl.full((8,), 1.5, out.dtype.element_ty))


def case_atomics():
    for dtype in (BF16, torch.float16, torch.float32):
        count[(3,)](out := torch.zeros(2, dtype=dtype))
        same(out, torch.tensor([18, 18]))


@triton.jit
def syntax(x, out, n, scale, flag):
    i = tl.arange(0, 8)
    tl.assume(n < 0)
    total = tl.zeros((8,), tl.float32)
    for step in range(n):
        total += tl.load(x + i, mask=(i > 1) and (i < 6), other=0) * scale + step.to(tl.float32)
    if flag:
        tl.store(out + i, max(total, 2.0))


def case_python_means_what_it_does_in_triton():
    x, out = torch.full((8,), 3e4, dtype=torch.float16), torch.empty(8)
    syntax[(1,)](x, out, 2, 4.0, True)
    same(out, torch.tensor([2, 2, 240001, 240001, 240001, 240001, 2, 2]))


@triton.jit
def through_descriptors(x, out):
    target = tl.make_tensor_descriptor(out, [8, 16], [16, 1], [8, 16])
    target.store([0, 0], x.load([0, 0]) * 2)


def case_tensor_descriptors():
    x, out = torch.randn(8, 16).to(BF16), torch.empty(8, 16, dtype=BF16)
    through_descriptors[(1,)](TensorDescriptor.from_tensor(x, [8, 16]), out)
    same(out, x * 2)


@triton.autotune([triton.Config({"N": size}) for size in (2, 8, 16)], key=[], restore_value=["x"])
@triton.jit
def double(x, n, N: tl.constexpr):
    tl.static_assert(N > 2)
    i = tl.program_id(0) * N + tl.arange(0, N)
    tl.store(x + i, tl.load(x + i, i < n) * 2, i < n)


class Double(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        assert x.is_cuda and x.device.type == "cuda"
        out = torch.empty(len(x), device=x.device).copy_(x)
        with torch.cuda.device(x.device):
            double[lambda meta: (triton.cdiv(len(x), meta["N"]),)](out, len(x))
        return out

    @staticmethod
    def backward(ctx, gradient):
        return Double.forward(ctx, gradient * torch.ones(1, device="cuda"))


def case_host_code_for_a_gpu():
    assert torch.cuda.is_available() and torch.cuda.get_device_capability() == (9, 0)
    assert torch.cuda.get_device_properties(0).multi_processor_count > 1
    device = triton.runtime.driver.active.get_active_torch_device()
    x = torch.randn(20, generator=torch.Generator(device), device=device, requires_grad=True)
    Double.apply(x).sum().backward()
    torch.cuda.current_stream().synchronize()
    torch.cuda.synchronize()
    same(x.grad, torch.full((20,), 2))
    assert double.best_config.kwargs == {"N": 8}
    assert torch.nn.Linear(2, 2).to("cuda").cuda().weight.is_cuda


def case_host_code_for_any_accelerator():
    assert torch.get_device_module().get_device_properties(0).warp_size == 32
    assert torch.get_device_module("cpu") is torch.cpu
    assert torch.accelerator.is_available()
    x = torch.ones(8, device=torch.accelerator.current_accelerator())
    double[(1,)](x, 8)
    torch.accelerator.synchronize()
    assert x.is_cuda and x[0] == 2


def case_a_transfer_copies():
    host = torch.ones(8)
    x = host.cuda()
    double[(1,)](x.to("cuda"), 8)
    before = x.cpu()
    double[(1,)](x, 8)
    assert (host[0], before[0], x[0], before.is_cuda) == (1, 2, 4, False)


def case_a_kernel_from_warmup():
    out = torch.zeros(2)
    compiled = count.warmup(out, grid=(1,))
    compiled._init_handles()
    compiled[(2, 1, 1)](out)
    assert out[0] == 12 and compiled.n_regs and compiled.metadata.shared >= 0


@triton.jit
def through_table(table):
    tl.store(tl.load(table).to(tl.pointer_type(tl.float32)), 7.0)


def case_a_table_of_pointers():
    x = torch.zeros(1)
    through_table[(1,)](torch.tensor([x.data_ptr()]))
    assert x == 7


def case_out_of_bounds():
    apply[(1,)](torch.ones(7), torch.ones(8), identity, 8)


@triton.jit
def leaves_early(x):
    for _ in range(2):
        break


def case_python_that_no_gpu_runs():
    leaves_early[(1,)](torch.ones(1))


def case_a_later_shape_that_does_not_compile():
    applied(identity, torch.ones(3))


@triton.jit
def tanh(x):
    return libdevice.tanh(x)


@triton.jit
def assembly(x):
    return tl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [x], tl.float32, True, 1)


def case_libdevice():
    applied(tanh, torch.ones(8))


def case_inline_ptx():
    applied(assembly, torch.ones(8))


def case_do_bench():
    triton.testing.do_bench(lambda: None)


def case_events():
    start = torch.cuda.Event(enable_timing=True)
    start.record()
    start.elapsed_time(start)


def case_pytorch_that_only_a_gpu_has():
    torch.cuda.memory_summary()


def case_a_mistake_in_host_code():
    torch.ones(2, device="cuda") + torch.ones(3, device="cuda")


def case_too_large():
    count[(2**30,)](torch.zeros(2))


case_too_large.seconds = 1
