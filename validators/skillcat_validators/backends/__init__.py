"""The GPU back ends. A new one is a module that builds a `Backend`, and one line here."""

from skillcat_validators.backends import cuda, cutile, inline, tilelang, triton
from skillcat_validators.backends.base import Backend
from skillcat_validators.model.example import Example, Snippet

BACKENDS: dict[str, Backend] = {
    backend.name: backend
    for backend in (
        cutile.BACKEND,
        triton.BACKEND,
        tilelang.BACKEND,
        cuda.BACKEND,
    )
}


def backend_for(snippet: Snippet) -> Backend | None:
    """The back end whose kernel code the snippet holds."""
    for backend in (*BACKENDS.values(), inline.BACKEND):
        if backend.language == snippet.language and backend.claims(snippet):
            return backend
    return None


def backend_of(example: Example) -> Backend:
    """The back end that runs it. CUDA C++ has two: for its own files, and for Python's strings."""
    if (example.backend, example.snippet.language) == (inline.BACKEND.name, "python"):
        return inline.BACKEND
    return BACKENDS[example.backend]
