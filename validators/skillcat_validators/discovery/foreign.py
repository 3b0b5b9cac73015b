"""Lists kernel code in languages that we cannot run, so that a skill's coverage counts it."""

import re
from collections.abc import Iterator

from skillcat_validators.discovery.presentation import NOT_OFFERED, presentation
from skillcat_validators.languages.foreign import FOREIGN_LANGUAGES, ForeignLanguage
from skillcat_validators.languages.items import blanked
from skillcat_validators.languages.source import comments, masked, source_items
from skillcat_validators.model.example import Example, ShownAs, Snippet

# An ellipsis that follows a name or a bracket is syntax, as in Julia's `size(x)...`.
_ELIDED = re.compile(r"(?<![\w)\]])\.\.\.(?![\w\]])|…")
# The patterns search some way ahead from each place that could start a kernel.
_MAX_READ = 100_000


def foreign_examples(snippet: Snippet) -> Iterator[Example]:
    """One for each such language that the snippet holds."""
    code = bare = snippet.code[:_MAX_READ]
    if snippet.language in ("python", "cuda"):
        bare = masked(snippet.language, code)
        code = blanked(code, (each.span() for each in comments(snippet.language, code)))
    for language in FOREIGN_LANGUAGES:
        if snippet.language not in (language.id, *language.hosts):
            continue
        text = code if language.in_strings else bare
        if snippet.language != language.id and not re.search(language.requires, code):
            continue
        if kernel := re.search(language.kernel, text):
            name = kernel[1] if kernel.lastindex else None
            yield Example(
                snippet, language.id, "kernels", name, settled=_settled(snippet, language)
            )
        elif snippet.fence and re.search(language.body, text):
            settled = ("fragment", f"An excerpt in {language.title}, with no whole kernel.")
            yield Example(snippet, language.id, "kernels", settled=settled)


def _settled(snippet: Snippet, language: ForeignLanguage) -> tuple[str, str]:
    shown_as: ShownAs | None = snippet.shown_as
    is_whole = not _ELIDED.search(snippet.code)
    if snippet.language == "python" and (items := source_items(snippet)):
        shown = presentation(snippet)
        kernels = [item for item in items if re.search(language.kernel, item.text)] or items
        offered = [item for item in kernels if item not in shown]
        shown_as = None if offered else shown[kernels[0]]
        is_whole = any(not item.has_gap for item in offered)
    if shown_as:
        return "fragment", NOT_OFFERED[shown_as]
    if snippet.fence and not is_whole:
        return "fragment", f"An excerpt in {language.title}: an ellipsis stands for part of it."
    return "not-run", f"It is written in {language.title}, which we cannot run."
