"""Whether CUDA C++ source is whole, or an excerpt that cannot be built."""

from skillcat_validators.languages import cuda, cuda_items
from skillcat_validators.model.example import Snippet


def cuda_excerpt(snippet: Snippet) -> str | None:
    """Why it is an excerpt, as far as reading can tell. Only nvcc knows which names it lacks."""
    if cuda_items.has_ellipsis(snippet.code, in_comments=bool(snippet.fence)):
        return "An excerpt: an ellipsis stands for part of the code."
    if not cuda.has_device_code_or_main(snippet.code):
        return "An excerpt: it defines no kernel or device function."
    return None
