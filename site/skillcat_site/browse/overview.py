"""Which operations have a verified kernel in which back end, and whose is the fastest."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from skillcat_site.browse.facets import measured
from skillcat_site.browse.tables import Place, Table
from skillcat_site.documents.skill import SkillDocument

# These have a column even if no skill uses them, since an empty one is worth seeing.
_BACKENDS = {"cuda": "CUDA C++", "triton": "Triton", "cutile": "cuTile", "tilelang": "TileLang"}


class Cell(NamedTuple):
    # The best that any skill's kernel has reached.
    status: Literal["verified", "limited", "none"]
    # Its fastest kernel in the operation's leading table, so that a row's figures compare.
    place: Place | None
    # What it shows rests on an earlier harness alone.
    is_earlier: bool


class Overview:
    def __init__(self, skills: Sequence[SkillDocument], tables: Mapping[str, list[Table]]) -> None:
        self._tables = tables
        self._statuses: dict[tuple[str | None, str], set[str]] = defaultdict(set)
        self._current: set[tuple[str | None, str, str]] = set()
        self.backends = dict(_BACKENDS)
        for skill in skills:
            for run, entry in measured(skill):
                backend = entry["backend"]
                self._statuses[entry["workload"], backend].add(entry["status"])
                if not run["earlier_harness"]:
                    self._current.add((entry["workload"], backend, entry["status"]))
                self.backends.setdefault(backend, skill["backend_names"][backend])

    def leading(self, workload: str) -> Table | None:
        return next((table for table in self._tables.get(workload, ()) if table.ranked), None)

    def cells(self, workload: str) -> list[Cell]:
        table = self.leading(workload)
        verified = [place for place in table.kernels if not place.is_limited] if table else []
        fastest = {place.entry["backend"]: place for place in reversed(verified)}
        cells = []
        for backend in self.backends:
            status, place = self._status(workload, backend), fastest.get(backend)
            is_earlier = status != "none" and (workload, backend, status) not in self._current
            cells.append(Cell(status, place, place.is_earlier if place else is_earlier))
        return cells

    def is_covered(self, workload: str) -> bool:
        return any(self._status(workload, each) == "verified" for each in self.backends)

    def is_tried(self, workload: str) -> bool:
        return any(self._status(workload, each) != "none" for each in self.backends)

    def _status(self, workload: str, backend: str) -> Literal["verified", "limited", "none"]:
        found = self._statuses.get((workload, backend), ())
        return "verified" if "verified" in found else "limited" if found else "none"
