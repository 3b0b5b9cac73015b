"""The headers that code uses: the skill's own, and those that every reader of a fence assumes."""

import contextlib
import re
from pathlib import Path

_INCLUDED = {
    "cstdio": r"printf|stderr",
    "cstdlib": r"\b(?:malloc|exit|rand)\(",
    "cstdint": r"int\d+_t",
    "cfloat": r"\b(?:FLT|DBL)_",
    "climits": r"\bU?INT_M",
    "cassert": r"\bassert\(",
    "cmath": r"\bstd::|INFINITY|\bM_[A-Z]",
    "algorithm": r"\bstd::",
    "numeric": r"\bstd::",
    "limits": r"\bstd::numeric_limits",
    "vector": r"\bstd::vector",
    "string": r"\bstd::(?:to_)?string",
    "stdexcept": r"\bstd::\w+_error",
    "iostream": r"\bstd::c(?:out|err)",
    "cuda_fp16.h": r"half",
    "cuda_bf16.h": r"bfloat16",
    "cuda_fp8.h": r"__nv_fp8",
    "math_constants.h": r"\bCUDART_(?!VERSION|CB)",
    "cuda_pipeline.h": r"\b__pipeline_",
    "cooperative_groups.h": r"\bcg::|cooperative_groups",
    "cooperative_groups/reduce.h": r"\b(?:cg|cooperative_groups)::reduce",
    "cooperative_groups/scan.h": r"\b(?:cg|cooperative_groups)::\w+_scan",
    "cooperative_groups/memcpy_async.h": r"\b(?:cg|cooperative_groups)::memcpy_async",
    "cutlass/cutlass.h": r"\bcutlass::",
    "cutlass/numeric_types.h": r"\bcutlass::",
    "cutlass/gemm/device/gemm.h": r"\bcutlass::gemm::device::Gemm\b",
    "cute/tensor.hpp": r"\bcute::|namespace cute\b",
    "mma.h": r"\bwmma\b|\bnvcuda\b",
}
_DECLARED = {
    "namespace cg = cooperative_groups;": r"\bcg::",
    "using namespace nvcuda;": r"(?<![\w:])wmma::|namespace wmma;",
}


def usual_preamble(code: str) -> tuple[str, ...]:
    """The lines that go before the code, which must have no comments."""
    headers = [header for header, use in _INCLUDED.items() if re.search(use, code)]
    # All of CUB takes seconds to read, so a fence that chose its parts keeps to them.
    if re.search(r"\bcub::", code) and not re.search(r"include *[<\"]cub/", code):
        headers.append("cub/cub.cuh")
    declared = (line for line, use in _DECLARED.items() if re.search(use, code))
    return (*(f"#include <{header}>" for header in headers), *declared)


def own_headers(code: str, folder: Path) -> str:
    """The text of those beside the code that it includes."""
    texts = []
    for name in re.findall(r'^[ \t]*#include *"([^"\n]+)"', code, re.MULTILINE):
        with contextlib.suppress(OSError, ValueError):
            texts.append((folder / name).read_text(encoding="utf-8", errors="replace"))
    return "\n".join(texts)
