"""A definition that may compute a standard operation, with the ways in which it might be called."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from skillcat_validators.model.example import Example


@dataclass(frozen=True, eq=False)
class Subject:
    name: str
    # The likeliest first. Each is a function example with a workload, a dtype and a binding.
    candidates: Callable[[], Iterable[Example]]
    # The subjects that it calls. Once it has run, they need no check of their own.
    wraps: frozenset[str] = frozenset()
    # A helper that matches nothing is not worth an entry.
    is_minor: bool = False
    # It launches kernels, and is none itself.
    is_host: bool = False
    # The activation that one of its parameters names by default.
    activation: str = ""
    # The example with no more code than the subject needs.
    alone: Callable[[Example], Example] = lambda example: example

    @property
    def title(self) -> str:
        """The words in which it states what it computes."""
        return f"{self.name} {self.activation}".strip()
