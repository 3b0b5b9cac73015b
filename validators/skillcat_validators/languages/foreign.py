"""The kernel languages that we recognise and cannot run. A new one is a row."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ForeignLanguage:
    # Stands as the `backend` of its entries.
    id: str
    title: str
    # Matches where a kernel starts. A group, if there is one, holds its name.
    kernel: str
    # Matches code that occurs only inside a kernel.
    body: str = "(?!)"
    # The languages of the snippets that may hold it, besides its own.
    hosts: tuple[str, ...] = ("python",)
    # The labels of its own fences, and the suffixes of its own files.
    labels: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    # What must also occur, where the patterns alone would match other code.
    requires: str = ""
    # Whether its host keeps it in a string.
    in_strings: bool = False


def _decorated(mark: str) -> str:
    return rf"@(?:{mark})\b(?s:.{{0,2000}}?)\bdef (\w+)"


def _called(*words: str) -> str:
    return rf"\b(?:{'|'.join(words)})\s*\("


FOREIGN_LANGUAGES = (
    ForeignLanguage(
        "ascend-c",
        "Ascend C",
        r"__aicore__\s+(?:inline\s+)?void\s+(\w+)",
        r"\bAscendC::|\b__gm__\b|\bLocalTensor<",
        hosts=("cuda",),
        labels=("ascendc",),
        suffixes=(".asc",),
    ),
    ForeignLanguage(
        "cuda-string",
        "CUDA C++ inside a CuPy or PyCUDA string",
        _called("Raw(?:Kernel|Module)", "(?:Elementwise|Reduction)Kernel", "SourceModule"),
        requires=r"(?i:cupy|pycuda)|\bcp\.|__global__",
    ),
    ForeignLanguage("cupy-jit", "CuPy's JIT language", _decorated(r"[\w.]{0,20}jit\.rawkernel")),
    ForeignLanguage(
        "cute-dsl",
        "the CuTe DSL",
        _decorated(r"(?:cutlass\.)?cute\.(?:kernel|jit)"),
        r"\bcute\.(?:arch\.\w+|copy|gemm|local_tile|make_tiled_\w+)\(",
    ),
    ForeignLanguage(
        "glsl",
        "GLSL",
        r"\blocal_size_x(?s:.{0,5000}?)\bvoid\s+(main)\b",
        r"\bgl_(?:Global|Local)Invocation|\blocal_size_x",
        hosts=("cuda",),
        labels=("glsl", "comp"),
        suffixes=(".glsl", ".comp"),
    ),
    ForeignLanguage(
        "gluon",
        "Gluon",
        _decorated(r"gluon\.jit"),
        r"\b(?:tt)?gl\.(?:load|store|program_id|allocate_shared_memory|BlockedLayout)\(",
    ),
    ForeignLanguage("helion", "Helion", _decorated(r"helion\.(?:kernel|jit)"), r"\bhl\.tile\("),
    ForeignLanguage(
        "hlsl",
        "HLSL",
        r"\[numthreads\([^)]{0,100}\)\]\s*void\s+(\w+)",
        r"\bSV_(?:DispatchThread|GroupThread)ID",
        hosts=("cuda",),
        labels=("hlsl", "slang"),
        suffixes=(".hlsl", ".slang"),
    ),
    ForeignLanguage(
        "julia",
        "Julia",
        r"\bfunction\s+([\w!]+)\((?s:(?:(?!\nend\b).){0,3000}?)"
        r"(?:\bct\.(?:bid|load|gather)\(|\b(?:thread|block|workitem)Idx\(\)|@index\()",
        r"\bct\.(?:bid|load|store|gather|scatter)\(|\b(?:thread|block)Idx\(\)|@index\(|@cuda\b",
        hosts=(),
        labels=("julia", "jl"),
        suffixes=(".jl",),
    ),
    ForeignLanguage(
        "metal",
        "Metal",
        r"(?:\bkernel|\[\[kernel\]\])\s+void\s+(\w+)|\bmetal_kernel\(",
        r"\[\[\s*thread_position_in_\w+",
        hosts=("cuda", "python"),
        labels=("metal", "msl"),
        suffixes=(".metal",),
        requires=r"\[\[|metal_kernel\(",
        in_strings=True,
    ),
    ForeignLanguage(
        "mojo",
        "Mojo",
        r"\b(?:fn|def)\s+(\w+)(?s:(?:(?!\n(?:fn|def) ).){0,3000}?)\b(?:thread|block|global)_idx\.",
        r"\b(?:thread|block|global)_idx\.[xyz]",
        hosts=(),
        labels=("mojo",),
        suffixes=(".mojo",),
    ),
    ForeignLanguage(
        "nki",
        "NKI",
        _decorated(r"nki[._]jit|nki\.baremetal"),
        r"\b(?:nl\.(?:load|store)|nisa\.\w+)\(",
    ),
    ForeignLanguage(
        "numba",
        "Numba CUDA",
        _decorated(r"(?:numba\.)?cuda\.jit"),
        r"\bcuda\.(?:grid\(|threadIdx\.|shared\.array\()",
    ),
    ForeignLanguage(
        "opencl",
        "OpenCL",
        r"\b(?:__)?kernel\s+(?:__attribute__.{0,80}\s+)?void\s+(\w+)",
        r"\bget_(?:global|local|group)_id\(\d",
        hosts=("cuda", "python"),
        labels=("opencl", "cl"),
        suffixes=(".cl",),
        requires=r"__kernel\b|(?<![.\w])get_(?:global|local|group)_id\(",
        in_strings=True,
    ),
    ForeignLanguage(
        "pallas",
        "Pallas",
        r"\bdef (\w+)\(\s*\w+_ref\b",
        r"\bpallas_call\(|\bpl\.(?:program_id|BlockSpec)\(",
        requires=r"pallas|\bpl(?:tpu|gpu)?\.|_ref\[(?:\.\.\.|:)",
    ),
    ForeignLanguage(
        "ptx",
        "PTX",
        r"(?<!\w)\.entry\s+(\w+)\s*\(",
        hosts=("cuda", "python"),
        labels=("ptx", "asm"),
        suffixes=(".ptx",),
        in_strings=True,
    ),
    ForeignLanguage(
        "sycl",
        "SYCL",
        r"[.>](?:parallel_for|single_task)\s*[<(]",
        r"\bnd_item<",
        hosts=("cuda",),
        labels=("sycl", "dpcpp"),
        requires=r"sycl|\bnd_(?:item|range)<|\bhandler\b",
    ),
    ForeignLanguage("taichi", "Taichi", _decorated(r"(?:ti|taichi)\.kernel")),
    ForeignLanguage("warp", "NVIDIA Warp", _decorated(r"(?:wp|warp)\.kernel"), r"\bwp\.tid\("),
    ForeignLanguage(
        "wgsl",
        "WGSL",
        r"@compute\b(?s:.{0,200}?)\bfn\s+(\w+)",
        r"\b(?:global|local)_invocation_id\b",
        hosts=("python",),
        labels=("wgsl",),
        suffixes=(".wgsl",),
        in_strings=True,
    ),
)

FOREIGN_TITLES = {each.id: each.title.removeprefix("the ") for each in FOREIGN_LANGUAGES}
