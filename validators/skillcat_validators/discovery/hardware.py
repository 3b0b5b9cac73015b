"""Recognises skills and code written for hardware other than NVIDIA GPUs."""

import re

# Each name, with what gives it away in a description and in code.
_HARDWARE = {
    "Ascend NPUs": (
        r"\b(?i:ascend ?c?|npuir|torch_npu)\b|\bCANN\b|昇腾",
        r"\btorch_npu\b|[\"']npuir[\"']|\.npu\(|\bis_npu *= *True\b|\bT\.alloc_(?:L1|L0[ABC]|ub)\b",
    ),
    "AMD GPUs (ROCm)": (
        r"\b(?:ROCm|rocm|HIP|CDNA\d?|MI[23]\d0X?)\b",
        r"<hip/|\bhip(?:Malloc|Memcpy|LaunchKernelGGL|ThreadIdx_x)\b|__builtin_amdgcn",
    ),
    "Apple GPUs (Metal)": (r"\b(?:Apple Silicon|Metal Shading|MLX)\b", r"<metal_stdlib>"),
    "Google TPUs": (r"\bTPUs?\b", r"\bpallas\.tpu\b|\bpltpu\."),
    "Intel GPUs": (r"\b(?:SYCL|oneAPI|XPU|xpu)\b", r"<sycl/|device=[\"']xpu"),
    "AWS Trainium": (r"\b(?:Trainium|Inferentia|NKI)\b", r"\bneuronxcc\b"),
}
# Their makers keep a back end for Triton, so a plain kernel means the same on them as here.
RUNS_TRITON = ("AMD GPUs (ROCm)", "Ascend NPUs", "Intel GPUs")
_NVIDIA = re.compile(r"\b(?:nvidia|cuda|cutile|hopper|blackwell|ampere|[hab][12]00)\b", re.A | re.I)


def hardware_in_description(description: str) -> str | None:
    """The hardware that a description names, unless it names NVIDIA's too."""
    if _NVIDIA.search(description):
        return None
    # ASCII word boundaries, because Chinese runs straight into a Latin word.
    found = (name for name, (words, _) in _HARDWARE.items() if re.search(words, description, re.A))
    return next(found, None)


def hardware_in_code(code: str) -> str | None:
    # Portable code chooses its platform when it is compiled.
    if "__HIP_PLATFORM" in code or "__HIPCC__" in code:
        return None
    return next((name for name, (_, marks) in _HARDWARE.items() if re.search(marks, code)), None)
