"""Writes each record's JSON Schema from its type: `python -m skillcat.reference.schemas`."""

import json
from pathlib import Path

from skillcat.formats.checking import json_schema
from skillcat.formats.inventory import Inventory
from skillcat.formats.listing import Listing
from skillcat.formats.lock import LockRow
from skillcat.formats.policy import Policy
from skillcat.formats.receipt import Receipt
from skillcat.formats.report import ValidateOutput
from skillcat.formats.rows import HistoryRow, StarsRow, VersionRow
from skillcat.formats.schemas import schema_file
from skillcat_site.documents.index import Index
from skillcat_site.documents.skill import SkillDocument
from skillcat_validators.model.run import Run

STORED = {
    "listing": Listing,
    "history": HistoryRow,
    "version": VersionRow,
    "run": Run,
    "stars": StarsRow,
    "receipt": Receipt,
    "policy": Policy,
    "lock": LockRow,
}
PRINTED = {"validate": ValidateOutput, "inventory": Inventory}
_PUBLISH = Path(__file__).parents[1] / "publish"
PUBLISHED = {_PUBLISH / "index.schema.json": Index, _PUBLISH / "skill.schema.json": SkillDocument}


def schema_text(kind: type) -> str:
    return json.dumps(json_schema(kind), indent=2) + "\n"


if __name__ == "__main__":
    for name, kind in (STORED | PRINTED).items():
        schema_file(name).write_bytes(schema_text(kind).encode())
    for file, kind in PUBLISHED.items():
        file.write_bytes(schema_text(kind).encode())
