"""Works out how code that has no declaration might be called. Nothing here runs it."""

from collections.abc import Iterator
from dataclasses import replace

from skillcat_validators.backends import backend_of
from skillcat_validators.backends.python import PythonBackend
from skillcat_validators.binding import cuda_subjects, device_helpers, python_subjects
from skillcat_validators.binding.subject import Subject
from skillcat_validators.discovery.assembly import isolated
from skillcat_validators.model.example import Example


def subjects(example: Example) -> list[Subject]:
    """Each comes before those that it calls."""
    backend = backend_of(example)
    if isinstance(backend, PythonBackend):
        found = list(python_subjects.subjects(example, backend))
    else:
        found = [
            *cuda_subjects.subjects(example),
            *map(_by_itself, device_helpers.subjects(example)),
        ]
    callers = {x.name: sum(x.name in other.wraps for other in found) for x in found}
    # A host function that no other calls is what its author offers.
    offered = (
        replace(x, is_minor=False) if x.is_host and x.wraps and not callers[x.name] else x
        for x in found
    )
    return sorted(offered, key=lambda subject: callers[subject.name])


def _by_itself(helper: Subject) -> Subject:
    """A neighbour that does not build must not stop it."""

    def candidates() -> Iterator[Example]:
        alone = None
        for each in helper.candidates():
            alone = alone or isolated(each.snippet, helper.name)
            yield replace(each, snippet=alone)

    return replace(helper, candidates=candidates)
