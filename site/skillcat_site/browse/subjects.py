"""The languages, hardware and operations that a skill can be about, and how a text names them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple


class Subject(NamedTuple):
    # An operation that is also a workload has the workload's id.
    id: str
    title: str
    # Its names. After a `>` come those of its parts and kinds, which tell of it as well.
    words: str


LANGUAGES = (
    Subject("cuda", "CUDA C++", "cuda > nvcc, ptx"),
    Subject("triton", "Triton", "triton"),
    Subject("cutile", "cuTile", "cutile, cuda tile"),
    Subject("tilelang", "TileLang", "tilelang"),
    Subject("cutlass", "CUTLASS and CuTe", "cutlass > cute, cutedsl"),
    Subject("hip", "HIP", "hip > hipcc"),
)
HARDWARE = (
    Subject(
        "nvidia",
        "NVIDIA GPUs",
        "nvidia, 英伟达 > cuda, cutile, cutlass, ptx, nsight, ncu, nccl, tensorrt, ampere, hopper, "
        "blackwell, a100, h100, h200, b200",
    ),
    Subject("amd", "AMD GPUs", "amd, rocm > hip, cdna, cdna3, mi300, mi300x, rocprof, aiter"),
    Subject("ascend", "Ascend NPUs", "ascend, npu, huawei, 昇腾, 升腾, 华为 > cann, npuir, pypto"),
    Subject("intel", "Intel GPUs", "intel, xpu, 英特尔 > sycl, oneapi"),
    Subject("apple", "Apple GPUs", "apple silicon > mlx, metal shading"),
    Subject("tpu", "Google TPUs", "tpu"),
)
OPERATIONS = (
    Subject(
        "matmul",
        "Matmul",
        "matmul, gemm, matrix multiplication, matrix multiply, 矩阵乘, 矩阵乘法 > sgemm, hgemm",
    ),
    Subject("grouped_matmul", "Grouped matmul", "grouped matmul, grouped gemm, group gemm"),
    Subject("moe", "Mixture of experts", "moe, mixture of experts, 混合专家, 专家混合"),
    Subject("attention", "Attention", "attention, attn, 注意力, 注意力机制 > sdpa, fmha, mla, gqa"),
    Subject("rope", "RoPE", "rope, rotary, 旋转位置编码, 位置编码"),
    Subject("softmax", "Softmax", "softmax"),
    Subject("layer_norm", "LayerNorm", "layer norm, layer normalization, 层归一化"),
    Subject("rms_norm", "RMSNorm", "rms norm, 均方根归一化"),
    Subject("cross_entropy", "Cross-entropy", "cross entropy, 交叉熵"),
    Subject("elementwise", "Elementwise", "element wise, elemwise, pointwise, 逐元素"),
    Subject("relu", "ReLU", "relu"),
    Subject("gelu", "GELU", "gelu"),
    Subject("swiglu", "SwiGLU", "swiglu, silu mul"),
    Subject("reduction", "Reduction", "reduction, 归约, 规约"),
    Subject("sum", "Sum", "sum, 求和"),
    Subject("prefix_sum", "Prefix sum", "prefix sum, cumsum, 前缀和 > scan"),
    Subject("histogram", "Histogram", "histogram, 直方图"),
    Subject("transpose", "Transpose", "transpose, 转置"),
    Subject("convolution", "Convolution", "convolution, conv, conv2d, 卷积 > stencil"),
    Subject(
        "quantization",
        "Quantization",
        "quantization, quantisation, quantized, quant, 量化 > dequant, dequantization, 反量化",
    ),
)
EVERY = (*LANGUAGES, *HARDWARE, *OPERATIONS)

# The last means vectorising, and would else be read as holding the word for quantising.
_NO_SUBJECT = ("向量化",)
_BETWEEN_WORDS = re.compile("[ _-]")


class Finder:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        names = {name.strip(): each for each in subjects for name in re.split("[,>]", each.words)}
        self._subjects = {name.replace(" ", ""): each for name, each in names.items()}
        longest = sorted([*names, *_NO_SUBJECT], key=len, reverse=True)
        latin = "|".join(name.replace(" ", "[ _-]?") for name in longest if name.isascii())
        chinese = "|".join(name for name in longest if not name.isascii())
        pattern = re.compile(f"(?<![a-z0-9])({latin})s?(?![a-z0-9])|({chinese})")
        # The index, the filters and the rows each ask about every skill.
        self._find = lru_cache(maxsize=2**16)(pattern.findall)

    def __call__(self, text: str) -> list[Subject]:
        names = (_BETWEEN_WORDS.sub("", a or b) for a, b in self._find(text.lower()))
        return list(dict.fromkeys(self._subjects[n] for n in names if n in self._subjects))


languages_in, hardware_in, operations_in = map(Finder, (LANGUAGES, HARDWARE, OPERATIONS))
