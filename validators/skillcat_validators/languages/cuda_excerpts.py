"""Whether CUDA C++ source is whole, or an excerpt that cannot be built."""

import re

from skillcat_validators.languages import cuda, cuda_items
from skillcat_validators.languages.cuda_outline import definitions
from skillcat_validators.model.example import Snippet

_LIBRARY_CALL = re.compile(
    r"\b(?:cutlass|cute|cub|thrust)::\w|\busing namespace (?:cutlass|cute|cub|thrust)\b"
    r"|\b(?:cublas|cudnn|cufft|curand|cusparse|cusolver)[A-Z]\w*+\s*+\("
)


def calls_gpu_library(code: str) -> bool:
    """Whether it uses one of NVIDIA's libraries of kernels, as host code alone can."""
    return bool(_LIBRARY_CALL.search(cuda.without_comments(code)))


def cuda_excerpt(snippet: Snippet) -> str | None:
    """Why it is an excerpt, as far as reading can tell. Only nvcc knows which names it lacks."""
    if cuda_items.has_ellipsis(snippet.code, in_comments=bool(snippet.fence)):
        return "An excerpt: an ellipsis stands for part of the code."
    is_host_code = calls_gpu_library(snippet.code) and any(definitions(snippet.code))
    if not (is_host_code or cuda.has_device_code_or_main(snippet.code)):
        return "An excerpt: it defines no kernel or device function."
    return None
