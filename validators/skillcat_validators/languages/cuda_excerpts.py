"""Whether CUDA C++ source is whole, or an excerpt that cannot be built."""

import re

from skillcat_validators.languages import cuda
from skillcat_validators.model.example import Snippet

_ELIDED_COMMENT = re.compile(r"(?://|/\*)\s*(?:\.\.\.|…)")


def cuda_excerpt(snippet: Snippet) -> str | None:
    """Why it is an excerpt, as far as reading can tell. Only nvcc knows which names it lacks."""
    code = cuda.without_comments(snippet.code)
    # Templates and macros use an ellipsis as real syntax.
    variadic = re.search(r"(?:typename|class)\s*\.\.\.|__VA_ARGS__|catch\s*\(\.\.\.", code)
    in_comment = snippet.fence and _ELIDED_COMMENT.search(snippet.code)
    if in_comment or "…" in code or ("..." in code and not variadic):
        return "An excerpt: an ellipsis stands for part of the code."
    if not cuda.has_device_code_or_main(snippet.code):
        return "An excerpt: it defines no kernel or device function."
    return None
