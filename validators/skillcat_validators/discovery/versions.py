"""Parts the versions of a definition that one fence shows, as in a before and an after."""

from collections import Counter
from collections.abc import Sequence

from skillcat_validators.languages.cuda_items import acts_unnamed
from skillcat_validators.languages.items import Item, dependents, needed

_MAX_VERSIONS = 8


def versions(items: Sequence[Item]) -> list[list[Item]]:
    """The items of each version. With no definition repeated, there is one."""
    counts = Counter(item.identity for item in items if item.identity)
    total = min(max(counts.values(), default=1), _MAX_VERSIONS)
    if total == 1:
        return [list(items)]
    repeated = {item for item in items if counts[item.identity] > 1}
    users = dependents(repeated, items)
    assigned = Counter(name for item in items if item.kind != "import" for name in item.defines)
    # Whatever else there is goes with the version above it, or the first.
    place: dict[Item, int] = {}
    seen: Counter[str] = Counter()
    current = 0
    waiting: list[Item] = []
    for item in items:
        if item in repeated:
            current = seen[item.identity]
            seen[item.identity] += 1
            place |= dict.fromkeys(waiting, current)
            waiting = []
        elif item.kind in ("constant", "macro") and any(assigned[n] > 1 for n in item.defines):
            # A constant that is given anew belongs to the version below it.
            waiting.append(item)
        place[item] = current
    found = []
    for number in range(total):
        own = {item for item in items if place[item] == number}
        given = {name for item in own for name in item.defines}
        # For a name that this version does not give, the latest definition before it serves.
        shared = {
            item.identity or item.name or item.text: item
            for item in items
            if not (item.defines & given or (item in users and item.kind == "statement"))
            and (place[item] < number or item not in repeated)
        }
        frame = [item for item in items if item.kind in ("import", "structure")]
        frame += [item for item in items if item.kind == "other" and acts_unnamed(item)]
        kept = needed([*own, *frame], shared.values())
        found.append([item for item in items if item in kept])
    return found
