"""Works out how to call code that has no declaration."""

from collections.abc import Iterable, Iterator

from skillcat_validators.backends import backend_of
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.binding.host_functions import cuda_calls, python_calls
from skillcat_validators.languages import cuda
from skillcat_validators.model.example import Example


def bind(examples: Iterable[Example]) -> Iterator[Example]:
    """Each example, followed by the calls of its host functions that look like a workload."""
    for example in examples:
        if example.kind != "module":
            yield example
        if example.declaration or example.settled:
            continue
        backend = backend_of(example)
        if isinstance(backend, PythonBackend):
            for node in backend.host_functions(example.snippet):
                yield from python_calls(example, node)
        else:
            for function in cuda.functions(example.snippet.code):
                yield from cuda_calls(example, function)
