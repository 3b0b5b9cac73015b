"""The JSON Schema of kernels.yaml."""

import json
from functools import cache

from skillcat_kernels import WORKLOADS
from skillcat_validators.backends import BACKENDS

WORKLOAD_NAMES = {
    name: each.id for each in WORKLOADS.values() for name in (each.id, *each.synonyms)
}

_EXPRESSION = {"type": ["string", "number", "boolean"]}
_SIZES = {
    "type": ["string", "integer", "array"],
    "minItems": 1,
    "maxItems": 3,
    "items": {"type": ["string", "integer"]},
}
_FUNCTION = {"type": "string", "pattern": r"^([^:]+\.py:)?[A-Za-z_]\w*$"}
_SIZE = {"type": "integer", "minimum": 1, "maximum": 2**31}
_BOUND = {"type": "number", "minimum": 0, "maximum": 1e30}


def _key(description: str, **rules: object) -> dict[str, object]:
    return {**rules, "description": description}


def _mapping(*required: str, **properties: object) -> dict[str, object]:
    rules = {"type": "object", "additionalProperties": False, "properties": properties}
    return {**rules, "required": list(required)} if required else {**rules, "minProperties": 1}


def _example() -> dict[str, object]:
    dtypes = dict.fromkeys(dtype for each in WORKLOADS.values() for dtype in each.dtypes)
    sizes = _mapping(
        min=_SIZE,
        max=_SIZE,
        multiple_of=_SIZE,
        power_of_two={"type": "boolean"},
        one_of={"type": "array", "minItems": 1, "maxItems": 32, "items": _SIZE},
    )
    sizes["messages"] = {"type": "give a rule for the size, as in `cols: {max: 1024}`"}
    shared = _key("Bytes of dynamic shared memory.", type=["string", "integer"])
    keys = _mapping(
        "file",
        "entry",
        file=_key("A .py, .cu or .md file of the skill.", type="string"),
        fence=_key(
            "The line that opens the fence, where several define the entry.",
            type="integer",
            minimum=1,
        ),
        entry=_key(
            "A host function, a module's class, or a kernel if launch is given.",
            type="string",
            pattern=r"^[A-Za-z_][\w:]*(<[\w:, ]+>)?$",
        ),
        backend={"enum": list(BACKENDS)},
        workload={"enum": list(WORKLOAD_NAMES)},
        options=_key(
            "Which variant of the workload it computes.",
            type="object",
            additionalProperties=_EXPRESSION,
        ),
        domain=_key("The sizes for which it is meant.", type="object", additionalProperties=sizes),
        inputs=_key("Returns a tuple of arguments, or a list of such tuples.", **_FUNCTION),
        reference=_key("A function or a module's class that gives the right results.", **_FUNCTION),
        tolerance=_key(
            "How far a result may lie from your own reference.",
            **_mapping(rtol=_BOUND, atol=_BOUND),
        ),
        dtypes={"type": "array", "minItems": 1, "uniqueItems": True, "items": {"enum": [*dtypes]}},
        precision=_key("The kernel multiplies float32 inputs in TF32.", enum=["tf32"]),
        args={"type": "array", "items": _EXPRESSION},
        launch=_mapping("grid", grid=_SIZES, block=_SIZES, shared=shared),
        zero_output=_key("The kernel adds into its results, which start as zeros.", type="boolean"),
        in_place=_key(
            "For each result that is written in place, the input that it replaces.",
            type="object",
            additionalProperties={"type": "string"},
            messages={"type": "name each result and the input that it replaces, as in `{out: x}`"},
        ),
        gradients=_key(
            "Whether it must have gradients, or the inputs for which it must.",
            type=["boolean", "array"],
            items={"type": "string"},
        ),
        min_capability=_key(
            "The least compute capability, such as 9.0.",
            type=["string", "number"],
            pattern=r"^\d+\.\d$",
            minimum=0,
            maximum=100,
        ),
        before=_key(
            "A plain version, shown for comparison and left out of the performance badge.",
            type="boolean",
        ),
    )
    needs = {
        "launch": "args",
        **dict.fromkeys(("dtypes", "options", "domain"), "workload"),
        "inputs": "reference",
        "tolerance": "reference",
    }
    return {
        **keys,
        "dependentRequired": {key: [other] for key, other in needs.items()},
        "allOf": [
            {
                "oneOf": [{"required": ["workload"]}, {"required": ["reference"]}],
                "messages": {"oneOf": "give either a `workload`, or your own `reference`"},
            }
        ],
    }


@cache
def schema() -> dict[str, object]:
    newer = "only format 1 is known; upgrade skillcat to read a newer one"
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "kernels.yaml",
        "description": "How to call a skill's example kernels.",
        **_mapping(
            "examples",
            schema={"const": 1, "messages": {"const": newer}},
            examples={"type": "array", "maxItems": 200, "items": {"$ref": "#/$defs/example"}},
        ),
        "messages": {"type": "the file must hold `examples:` and a list of them"},
        "$defs": {"example": _example()},
    }


def text() -> str:
    return json.dumps(schema(), indent=2) + "\n"
