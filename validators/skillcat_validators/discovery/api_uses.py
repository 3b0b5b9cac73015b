"""Finds where a skill's Python uses the names of Triton, cuTile and TileLang."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillcat_validators.backends.libraries import LIBRARIES, library_of
from skillcat_validators.discovery.hardware import hardware_in_code
from skillcat_validators.discovery.presentation import offered_code
from skillcat_validators.discovery.snippets import read_snippets
from skillcat_validators.languages.python_names import imports, names_used
from skillcat_validators.model.api import ApiUse
from skillcat_validators.model.example import Snippet


def api_uses(folder: Path, files: Sequence[str], description: str) -> Iterator[ApiUse]:
    snippets = [each for each in read_snippets(folder, files) if each.language == "python"]
    assumed = _assumed_aliases(snippets, description)
    for snippet in snippets:
        # The forks for other hardware have names of their own.
        if hardware_in_code(snippet.code):
            continue
        for name in names_used(offered_code(snippet), assumed if snippet.fence else {}):
            library = library_of(name.dotted)
            if library and name.dotted not in library.aliases.values():
                line = snippet.fence + name.line
                yield ApiUse(library.name, name.dotted, snippet.file, line, snippet.source)


def _assumed_aliases(snippets: Sequence[Snippet], description: str) -> dict[str, str]:
    """What a usual alias means in a fence that does not import it.

    It means what the rest of the skill imports under it: `tl` may be TileLang, and `T` may be
    torchvision's transforms. If nothing does, there must be some other sign of the library.
    """
    imported = [each for snippet in snippets for each in imports(snippet.code)]
    text = "\n".join((description, *(snippet.code for snippet in snippets)))
    assumed = {}
    for library in LIBRARIES:
        for alias, usual in library.aliases.items():
            meanings = {each.bound for each in imported if each.alias == alias}
            if not meanings and re.search(library.signs, text):
                meanings = {usual}
            if len(meanings) == 1:
                assumed[alias] = meanings.pop()
    return assumed
