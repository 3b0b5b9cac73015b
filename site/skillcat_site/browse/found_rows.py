"""What browse.js needs to draw the row of any skill that a search finds.

Descriptions would outweigh all the rest, so they are in further files, which load as their rows
come into view.
"""

from collections.abc import Iterator

from skillcat_site.browse.skill_list import SkillList
from skillcat_site.documents.publication import as_json
from skillcat_site.text.escape import visible

# Up to this many skills, one file holds every description.
_SMALL_CATALOG = 300
_BLURBS_A_FILE = 16


def files(listed: SkillList) -> Iterator[tuple[str, bytes]]:
    step = _SMALL_CATALOG if len(listed.rows) <= _SMALL_CATALOG else _BLURBS_A_FILE
    for start in range(0, len(listed.rows), step):
        blurbs = {row.skill["id"]: visible(row.blurb) for row in listed.rows[start : start + step]}
        yield f"browse/blurbs/{start // step}.json", as_json(blurbs)
    distinct: dict[str, int] = {}
    rows = [[distinct.setdefault(cell, len(distinct)) for cell in row.cells] for row in listed.rows]
    noticed = [number for number, skill in enumerate(listed.skills) if skill.get("notice")]
    cells = list(map(str, distinct))
    values = {"cells": cells, "rows": rows, "withNotice": noticed, "blurbsAFile": step}
    yield "browse/rows.json", as_json(values)
