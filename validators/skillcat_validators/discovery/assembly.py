"""Makes fences whole: parts their versions, borrows what they lack, and blanks what cannot run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from skillcat_validators.discovery.lending import Lender, Loan, launch_text
from skillcat_validators.discovery.presentation import presentation
from skillcat_validators.discovery.versions import versions
from skillcat_validators.languages import cuda_items, cuda_names, python_items
from skillcat_validators.languages.cuda_excerpts import calls_gpu_library
from skillcat_validators.languages.items import Item, blanked, dependents, needed, only
from skillcat_validators.languages.python_excerpts import USUAL_IMPORTS
from skillcat_validators.languages.source import source_items
from skillcat_validators.model.example import Snippet

_MAX_SET_ASIDE = 16
_ELIDED = re.compile(r"(?:#|//|/\*)\s*+(?:\.\.\.|…)")
_DEFINITIONS = ("kernel", "function")


class Piece(NamedTuple):
    snippet: Snippet
    # Set for a kernel that was taken out of its fence, so that the rest can be checked.
    set_aside: str | None = None


def pieces(snippet: Snippet, lender: Lender) -> Iterator[Piece]:
    """What there is to check in a snippet, and the kernels in it that cannot be checked."""
    items, shown = source_items(snippet), presentation(snippet)
    if not snippet.fence:
        kernels = [item for item in items if item.kind == "kernel"] if shown else []
        is_shown = kernels and all(item in shown for item in kernels)
        yield Piece(replace(snippet, shown_as=shown[kernels[0]]) if is_shown else snippet)
        return
    found = versions(items)
    for number, own in enumerate(found, start=int(len(found) > 1)):
        yield from _checkable(replace(snippet, version=number), own, lender)


def with_borrowed(snippet: Snippet, lender: Lender) -> Snippet:
    """With what it lacks, and nothing blanked: for code whose author has said how to call it."""
    if not snippet.fence:
        return snippet
    loan = Loan(lender, snippet, source_items(snippet))
    for item in loan.own:
        loan.borrow_for(item)
    return _assembled(snippet, loan.own, loan.taken) if loan.taken else snippet


def isolated(snippet: Snippet, name: str) -> Snippet:
    """CUDA C++ with nothing but what the function of that name needs, each line where it was."""
    own, lent = cuda_items.items(snippet.code), cuda_items.items(snippet.borrowed)
    name = name.partition("<")[0].rpartition("::")[2].strip()
    roots = [item for item in own if item.kind in _DEFINITIONS and name in item.defines]
    if not roots:
        return snippet
    every = [*lent, *own]
    kept = needed(
        [*roots, *filter(cuda_items.acts_unnamed, every), *cuda_items.expansions(every)], every
    )
    code, borrowed = only(snippet.code, own, kept), only(snippet.borrowed, lent, kept)
    borrowed = borrowed if borrowed == snippet.borrowed else re.sub(r"\n\n+", "\n", borrowed)
    if any(item.kind == "import" and item not in kept for item in every):
        used = cuda_items.masked(borrowed + code)
        headers = (h for h, use in cuda_names.BROUGHT_IN.items() if re.search(use, used))
        borrowed = "".join(f"#include <{header}>\n" for header in headers) + borrowed
    return replace(snippet, code=code, borrowed=borrowed if borrowed.strip() else "")


def _checkable(snippet: Snippet, own: list[Item], lender: Lender) -> Iterator[Piece]:
    shown = presentation(replace(snippet, version=0))
    plain = replace(snippet, shown_as=None)
    kernels = [item for item in own if item.kind == "kernel"]
    hidden = [item for item in own if item in shown]
    tainted = dependents(hidden, own)
    offered = [item for item in own if item not in tainted]
    loan = Loan(lender, snippet, offered)
    is_partial = bool(_elisions(snippet)) or any(item.kind == "statement" for item in tainted)
    has_example = kernels or _has_host_example(own)
    kept = _runnable(snippet, offered, loan, is_partial) if has_example else []
    if not _holds_example(snippet, kept, kernels):
        main = kernels or [item for item in own if item.kind not in ("import", "structure")]
        if main and not set(main) & set(offered):
            shown_as = shown[next((item for item in main if item in shown), hidden[0])]
            yield Piece(replace(_assembled(plain, own, []), shown_as=shown_as))
        else:
            yield Piece(_assembled(plain, offered, loan.taken))
        return

    left_out, names = set(own) - set(kept), {item.name for item in kernels}
    calls = any(item.kind != "kernel" and item.uses & names for item in left_out)
    host = [item for item in offered if item in left_out or item.kind in ("constant", "macro")]
    launches = [launch_text(snippet.language, host)] * calls + lender.launches(snippet)
    whole = _assembled(plain, kept, loan.taken, _elisions(snippet))
    yield Piece(replace(whole, launches="\n".join(filter(None, launches))))
    for item in [item for item in kernels if item in left_out and item.name][:_MAX_SET_ASIDE]:
        alone = _assembled(plain, [*needed([item], own)], loan.taken)
        yield Piece(replace(alone, shown_as=shown.get(item)), item.name)


def _has_host_example(items: Sequence[Item]) -> bool:
    functions = (item for item in items if item.kind == "function")
    return any(item.name == "main" or calls_gpu_library(item.text) for item in functions)


def _holds_example(snippet: Snippet, kept: Sequence[Item], kernels: Sequence[Item]) -> bool:
    if snippet.language == "cuda":
        return _has_host_example(kept) or any(item.kind == "kernel" for item in kept)
    return bool(python_items.launchable(kept, kernels))


def _runnable(snippet: Snippet, items: list[Item], loan: Loan, is_partial: bool) -> list[Item]:
    """The items that can run once the loan is made."""
    is_python = snippet.language == "python"
    roots = {item for item in items if item.kind not in ("statement", "constant")}
    roots |= set() if is_python else cuda_items.expansions(items)
    wanted = needed(roots, items)
    defined = Counter(name for item in items for name in item.defines)
    defined.update(list(USUAL_IMPORTS) if is_python else [])

    def is_broken(item: Item) -> bool:
        if item in wanted and item.kind != "statement":
            # Only nvcc knows whether a header has what the skill lacks.
            return bool(loan.borrow_for(item)) and is_python
        # Lines of usage borrow nothing: another example's sizes could make them fail.
        lacks = any(defined[name] <= (name in item.defines) for name in item.uses)
        return lacks if is_python else item not in wanted and (lacks or item.kind == "statement")

    has_star = is_python and any(i.kind == "import" and i.text.endswith("*") for i in items)
    broken = [item for item in items if item.has_gap or (not has_star and is_broken(item))]
    lost = dependents(broken, items)
    kept = [item for item in items if item not in lost]
    if is_partial or any(item.kind == "statement" for item in lost):
        # Half a program shows nothing, and might fail for want of the other half.
        wanted = needed((i for i in kept if i.kind != "statement" or i in roots), kept)
        kept = [item for item in kept if item in wanted]
    return kept


def _elisions(snippet: Snippet) -> list[tuple[int, int]]:
    """The comments between its items in which an ellipsis stands for code."""
    items = source_items(snippet)
    between = [(item.lead, item.start) for item in items]
    between.append((items[-1].end if items else 0, len(snippet.code)))
    return [span for span in between if _ELIDED.search(snippet.code, *span)]


def _assembled(
    snippet: Snippet,
    kept: Sequence[Item],
    taken: Sequence[Item],
    also: Sequence[tuple[int, int]] = (),
) -> Snippet:
    items = source_items(snippet)
    wanted = needed(kept, taken)
    lent = [item for item in taken if item in wanted]
    # C++ cannot define a thing twice, so what has moved ahead of the code leaves it.
    moved = set(lent) if snippet.language == "cuda" else set()
    keep = {item for item in kept if item not in moved or item.kind in ("macro", "import")}
    spans = [(item.lead, item.end) for item in items if item not in keep]
    borrowed = "".join(f"{item.text}\n" for item in lent)
    return replace(snippet, code=blanked(snippet.code, [*spans, *also]), borrowed=borrowed)
