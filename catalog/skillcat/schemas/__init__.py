"""The JSON Schemas of every format."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def schema(name: str) -> dict[str, Any]:
    return dict(json.loads(Path(__file__).with_name(f"{name}.schema.json").read_bytes()))


@cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(schema(name))


def schema_problem(name: str, document: Any) -> str | None:
    from jsonschema.exceptions import best_match

    error = best_match(_validator(name).iter_errors(document))
    if error is None:
        return None
    where = error.json_path.removeprefix("$").removeprefix(".")
    message = error.message if len(error.message) < 200 else f"it fails `{error.validator}`"
    return f"{where}: {message}" if where else message
