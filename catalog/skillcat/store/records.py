"""Reads records, and writes runs. Whatever is read has been checked against its type."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import yaml

from skillcat.base.atomic import write_together
from skillcat.base.errors import CatalogError
from skillcat.formats.checking import Mismatch, NotFinite, known_fields
from skillcat.formats.listing import Listing, check_source
from skillcat.formats.names import as_name
from skillcat.formats.rows import HistoryRow, StarsRow, VersionRow
from skillcat.formats.values import SCHEMA
from skillcat.store import plain_yaml
from skillcat.store.catalog import Catalog
from skillcat_validators.languages.yaml_tree import Tree
from skillcat_validators.model.run import Run

MAX_RECORD_BYTES = 32 * 2**20

T = TypeVar("T")
Row = TypeVar("Row", HistoryRow, StarsRow, VersionRow)


class RecordError(CatalogError):
    def __init__(self, file: Path, line: int, cause: str, fix: str | None = None) -> None:
        self.file, self.line, self.cause = file.as_posix(), line, cause
        self.fix = fix or f"Correct the file, or restore it with `git checkout -- {self.file}`."
        super().__init__(f"{self.file}:{line}: {cause} {self.fix}")


class NewerFormat(RecordError):
    pass


class MergeConflict(RecordError):
    pass


def listing_file(catalog: Catalog, skill_id: str) -> Path:
    return catalog.records_of(skill_id) / "listing.yaml"


def run_files(catalog: Catalog, skill_id: str) -> list[Path]:
    return sorted((catalog.records_of(skill_id) / "runs").glob("*.json"))


def read_listing(catalog: Catalog, skill_id: str) -> Listing:
    """Without the fields that this release does not know. Rewriting the file keeps those."""
    file = listing_file(catalog, skill_id)
    try:
        tree = plain_yaml.parse(read_text(file))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"It is not valid YAML: {getattr(error, 'problem', type(error).__name__)}."
        raise RecordError(file, mark.line + 1 if mark else 1, cause) from None
    listing = checked(Listing, tree.value, file, tree=tree)
    if listing["id"] != skill_id:
        raise RecordError(file, 1, f"Its id is {listing['id']}, but it is filed as {skill_id}.")
    return listing


def read_rows(kind: type[Row], file: Path) -> list[Row]:
    """The lines of a JSON Lines file, which need not exist."""
    if not file.exists():
        return []
    lines, rows = read_text(file).split("\n"), []
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                rows.append(checked(kind, parse_json(line, file, number), file, number))
        except RecordError as error:
            if number == len(lines) and not line.rstrip().endswith("}"):
                cause = "It is not valid JSON: the last line is cut off."
                fix = f"Delete that line, or restore the file with `git checkout -- {error.file}`."
                raise RecordError(file, number, cause, fix) from None
            raise
    return rows


def with_rows(file: Path, rows: Sequence[Row]) -> bytes:
    """The file's bytes as they are, and then the rows."""
    before = file.read_bytes() if file.exists() else b""
    before += b"\n" if before and not before.endswith(b"\n") else b""
    return before + "".join(f"{json.dumps(row)}\n" for row in rows).encode()


def read_run(file: Path) -> Run:
    return checked_run(parse_json(read_text(file), file), file)


def checked_run(run: Run, file: Path) -> Run:
    """With every field that it has, since a run is filed as it was made."""
    checked(Run, run, file)
    return run


def write_run(folder: Path, run: Run, prefix: str = "") -> tuple[Path, bool]:
    """Its file, named by its content, and whether that is new."""
    content = hashlib.sha256(json.dumps(run, sort_keys=True).encode()).hexdigest()[:8]
    where = run["gpu"] or run.get("device") or "compiled"
    file = folder / f"{prefix}{run['date'][:10]}-{as_name(where, 40)}-{content}.json"
    checked(Run, run, file)
    try:
        if file.exists() and read_run(file) == json.loads(json.dumps(run)):
            return file, False
    except RecordError as error:
        # Its name says what it should hold, so a damaged copy is mended.
        if isinstance(error, NewerFormat):
            raise
    write_together({file: as_json(run)})
    return file, True


def as_json(record: object) -> bytes:
    text = json.dumps(record, indent=2)
    # A list of numbers takes one line, not a hundred.
    text = re.sub(r"\[\n[\d\s.,e+-]+\]", lambda found: json.dumps(json.loads(found[0])), text)
    return text.encode() + b"\n"


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_RECORD_BYTES:
            raise RecordError(
                file, 1, f"The file is over the limit of {MAX_RECORD_BYTES >> 20} MiB for a record."
            )
        text = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise RecordError(file, 1, f"{error.strerror}.") from None
    except UnicodeDecodeError:
        raise RecordError(file, 1, "It is not UTF-8.", "Save it as UTF-8.") from None
    if marker := "<<<<<<<" in text and re.search(r"^<{7} ", text, re.MULTILINE):
        line = text.count("\n", 0, marker.start()) + 1
        raise MergeConflict(file, line, "It holds a merge conflict.", "Resolve the conflict.")
    return text


def parse_json(text: str, file: Path, first_line: int = 1) -> Any:
    """It lets NaN and the infinities through, so that `checked` can say where they are."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        cause = getattr(error, "msg", "it holds a number that is too long, or nests too deep")
        raise RecordError(file, line, f"It is not valid JSON: {cause}.") from None


def refuse_newer(record: object, file: Path, line: int = 1) -> None:
    version = record.get("schema") if isinstance(record, dict) else None
    if isinstance(version, int) and version > SCHEMA:
        cause = f"It is in format {version}, and this skillcat reads up to {SCHEMA}."
        raise NewerFormat(file, line, cause, "Upgrade skillcat.")


def checked(kind: type[T], record: Any, file: Path, line: int = 1, tree: Tree | None = None) -> T:
    """The fields that its type has. With its YAML `tree`, an error has the line at fault."""
    refuse_newer(record, file, line)
    try:
        known = known_fields(record, kind)
        if refuse_impossible := _BEYOND_THE_TYPE.get(kind):
            refuse_impossible(record)
    except Mismatch as error:
        cause = f"It breaks the {kind.__name__.removesuffix('Row').lower()} schema: {error}."
        if isinstance(error, NotFinite):
            cause = f"Its {error.field or 'unnamed field'} {error.cause}."
        raise RecordError(
            file, tree.line(error.path, of_key=True) if tree else line, cause
        ) from None
    return known


def _check_date(run: Run) -> None:
    try:
        datetime.fromisoformat(run["date"])
    except ValueError:
        raise Mismatch(("date",), f"{run['date']!r} is not a date") from None


_BEYOND_THE_TYPE: dict[type, Callable[[Any], None]] = {Listing: check_source, Run: _check_date}
