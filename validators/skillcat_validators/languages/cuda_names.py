"""The names that CUDA C++ code has from its language, its toolkit and its headers."""

import re

TYPE = re.compile(
    r"void|auto|bool|char|short|int|long|float|double|signed|unsigned|const|volatile|\w+_t|dim3"
    r"|(?:__)?half2?|(?:__)?nv_\w+|(?:float|double|u?int|u?char|u?short|u?long)[1-4]|uint"
    r"|T|[A-Z][a-z]\w*"
)
_KEYWORDS = (
    "alignas alignof asm break case catch class const_cast constexpr continue decltype default"
    " define defined delete do else enum explicit extern false for friend goto if inline namespace"
    " new noexcept nullptr operator pragma private protected public register reinterpret_cast"
    " return sizeof static static_assert static_cast struct switch template this throw true try"
    " typedef typename union unroll using virtual while"
)
_MATH = (
    "abs acos asin atan atan2 cbrt ceil copysign cos cosh erf erfc exp exp2 exp10 expm1 fabs floor"
    " fma fmax fmin fmod hypot log log2 log10 log1p max min nearbyint pow rint round rsqrt sin"
    " sincos sinh sqrt tan tanh trunc isnan isinf isfinite"
)
# A skill may show how one of these is written, but a second definition would clash with it.
BUILT_IN = re.compile(
    "|".join(
        [
            *_KEYWORDS.split(),
            f"(?:{'|'.join(_MATH.split())})f?",
            r"void|auto|bool|char|short|int|long|float|double|signed|unsigned|const|volatile",
            r"(?:make_)?(?:half|float|double|u?int|u?char|u?short|u?long)[1-4]?|dim3|nv_bfloat162?",
            r"(?:size|ptrdiff|u?int(?:\d+|ptr))_t|__\w+|cuda[A-Z]\w+|std|main",
            r"threadIdx|blockIdx|blockDim|gridDim|warpSize|printf|assert|malloc|free|mem(?:cpy|set)",
            r"atomic(?:Add|Sub|Exch|Min|Max|Inc|Dec|CAS|And|Or|Xor)(?:_block|_system)?",
            r"NULL|INFINITY|NAN|M_PI|(?:FLT|DBL|U?INT)_(?:MAX|MIN|EPSILON)",
        ]
    )
)

# Headers that are slow to build or may be missing, under the name that stands for each library:
# the paths of its headers, and the names by which code uses it.
_LIBRARIES = {
    "<torch>": (
        r"torch/|ATen/|c10/|pybind11/|Python\.h",
        r"torch|at|c10|py|pybind11|(?:TORCH|AT|C10|PYBIND11)_\w+",
    ),
    "<cub>": (r"cub/", r"cub"),
    "<thrust>": (r"thrust/", r"thrust"),
    "<cutlass>": (r"cutlass/|cute/", r"cutlass|cute|CUT(?:LASS|E)_\w+"),
    "<groups>": (r"cooperative_groups", r"cooperative_groups"),
    "<mma>": (r"mma\.h", r"nvcuda"),
    "<pipeline>": (r"cuda_pipeline", r"__pipeline_\w+"),
    "<libcu++>": (r"cuda/", r"cuda"),
    **{
        f"<{name}>": (f"(?:{name}|{name}3/)", f"(?i:{name})\\w*")
        for name in ("cublas", "cudnn", "cufft", "curand", "cusparse", "cusolver", "nccl", "mpi")
    },
    "<nvtx>": (r"nvtx|nvToolsExt", r"(?i:nvtx)\w*"),
}
_USES_LIBRARY = re.compile("|".join(f"({names})" for _, names in _LIBRARIES.values()))

# Light headers that a library's own would have brought in, by the names that call for each.
BROUGHT_IN = {
    "cstdint": r"int\d+_t",
    "cstdio": r"printf",
    "cassert": r"\bassert\b",
    "cfloat": r"\b(?:FLT|DBL)_",
    "climits": r"\bU?INT_M",
    "cmath": r"std::|INFINITY",
    "algorithm": r"std::(?:min|max)\b",
    "limits": r"numeric_limits",
    "type_traits": r"std::(?:is_|enable_if|conditional)",
    "vector": r"std::vector",
    "cuda_fp16.h": r"half",
    "cuda_bf16.h": r"bfloat16",
}


def library_of_header(path: str) -> str | None:
    return next((name for name, (paths, _) in _LIBRARIES.items() if re.match(paths, path)), None)


def library_of_name(name: str) -> str | None:
    found = _USES_LIBRARY.fullmatch(name)
    return list(_LIBRARIES)[(found.lastindex or 1) - 1] if found else None
