"""Code in other languages, and for other hardware."""

import pytest

from benching import bench, target
from skillcat_validators.languages.foreign import FOREIGN_LANGUAGES, FOREIGN_TITLES
from skillcat_validators.model.status import coverage

from .fencing import fence, found, triton


def decorated(mark):
    return "python", f"@{mark}\ndef k(x):\n    x[0] = 1"


KERNELS = {
    "ascend-c": ("cpp", 'extern "C" __global__ __aicore__ void k(GM_ADDR x) { Copy(x); }'),
    "cuda-string": ("python", "k = cp.RawKernel('__global__ void k(int* x) { *x = 1; }', 'k')"),
    "cupy-jit": decorated("jit.rawkernel()"),
    "cute-dsl": decorated("cute.kernel"),
    "glsl": ("glsl", "layout(local_size_x = 64) in;\nvoid main() { x[0] = 1; }"),
    "gluon": decorated("gluon.jit"),
    "helion": decorated("helion.kernel()"),
    "hlsl": ("hlsl", "[numthreads(64, 1, 1)]\nvoid k() { x[0] = 1; }"),
    "julia": ("julia", "function k(x, rest...)\n    x[threadIdx().x] = 1\nend"),
    "metal": ("cpp", "kernel void k(device float* x [[buffer(0)]]) { x[0] = 1; }"),
    "mojo": ("mojo", "fn k(x: Pointer):\n    x[thread_idx.x] = 1"),
    "nki": decorated("nki.jit"),
    "numba": decorated("cuda.jit"),
    "opencl": ("c", "__kernel void k(__global float* x) { x[get_global_id(0)] = 1; }"),
    "pallas": ("python", "def k(x_ref, y_ref):\n    y_ref[...] = x_ref[...]"),
    "ptx": ("", ".visible .entry k(.param .u64 x) { ret; }"),
    "sycl": ("cpp", "void f(sycl::queue q) { q.parallel_for(8, [=](auto i) { x[i] = 1; }); }"),
    "taichi": decorated("ti.kernel"),
    "warp": decorated("wp.kernel"),
    "wgsl": ("wgsl", "@compute @workgroup_size(64)\nfn k() { x[0] = 1; }"),
}


@pytest.mark.parametrize("language", [each.id for each in FOREIGN_LANGUAGES])
def test_a_whole_kernel_is_not_run_and_an_excerpt_is_a_fragment(tmp_path, language):
    label, code = KERNELS[language]
    elision = "\n    ..." if label in ("python", "julia", "mojo") else "\n// ..."
    elided = code.replace("'k')", "...)") if language == "cuda-string" else code + elision
    whole, excerpt = found(tmp_path, fence(label, code) + fence(label, elided))
    assert (whole.backend, whole.settled[0], excerpt.settled[0]) == (
        language,
        "not-run",
        "fragment",
    )
    assert FOREIGN_TITLES[language] in whole.settled[1]


def test_they_count_in_a_runs_coverage_and_host_code_does_not(tmp_path):
    found(
        tmp_path, fence("julia", "tile = ct.load(x)"), k_jl=KERNELS["julia"][1], run_jl="f(x) = 1"
    )
    run = bench(target(tmp_path), device="none")[0].run
    assert run["status"] == "not-run"
    assert str(coverage(run["examples"])) == "0 of 1 example ran, besides 1 excerpt"


def test_host_code_that_calls_a_library_of_kernels_is_an_example(tmp_path):
    call = "thrust::sort(x, x + n);"
    function = f"void order(float* x, int n) {{ {call} }}"
    text = fence("cpp", function) + fence("cpp", call) + fence("cpp", "int f() { return 1; }")
    examples = found(tmp_path, text, order_cpp=function)
    assert [each.settled and each.settled[0] for each in examples] == [None, "fragment", None]


def test_plain_triton_is_kept_without_the_host_code_that_names_the_device(tmp_path):
    plain = f"import torch\n{triton('k')}def run(x):\n    k[(1,)](x, x, B=8)\n"
    bound = "import torch_npu\ndef on_device(x):\n    k[(1,)](x.npu(), x, B=64)\nrun(torch.ones(8))"
    [example] = found(tmp_path, "", k_py=plain + bound)
    assert (example.meant_for, example.settled, example.kind) == ("Ascend NPUs", None, "kernels")
    assert example.snippet.code.strip() == plain.removeprefix("import torch\n").strip()
    assert (example.imports, "B=64" in example.snippet.launches) == ((), True)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("ascend-sums", triton("k", "tl.extract_slice(i, [0], [4], [1])")),
        ("rocm-sums", "@triton.autotune([triton.Config({'waves_per_eu': 2})], [])\n" + triton("k")),
        ("xpu-sums", "from vendor import fast\n" + triton("k", "fast(i)")),
        ("ascend-sums", "@T.prim_func\ndef k(x):\n    x[0] = 1"),
    ],
)
def test_all_else_needs_its_hardware_which_a_skills_name_can_give(tmp_path, name, code):
    [example] = found(tmp_path, f"---\nname: {name}\n---\n" + fence("python", code))
    assert (example.settled[0], example.meant_for) == ("needs-hardware", None)


def test_an_excerpt_of_triton_is_no_whole_example_for_being_in_an_amd_skill(tmp_path):
    text = "---\nname: rocm-sums\n---\n" + fence("python", "total = tl.sum(tl.load(x + i))")
    [example] = found(tmp_path, text)
    assert example.settled[0] == "fragment"
