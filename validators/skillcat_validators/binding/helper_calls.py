"""Gives each parameter of a `__device__` helper a role, and writes the kernel that calls it."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from string import Template

from skillcat_validators.binding.helper_reading import BLOCK_SIZES, WARP, Helper, words_of
from skillcat_validators.languages.cuda import C_TYPES, Parameter

DRIVER = "skillcat_driver"
# The rows that each thread takes part in.
ROUNDS = 4

_SOURCE = Path(__file__).with_name("helper_driver.cuh")
_INTEGER = re.compile(r"(?:(?:unsigned|int|long|size_t|uint|u?int(?:32|64)_t) ?)+")
_FLOATS = {
    **dict.fromkeys(("float", "double"), "float32"),
    **dict.fromkeys(("half", "__half"), "float16"),
    **dict.fromkeys(("nv_bfloat16", "__nv_bfloat16"), "bfloat16"),
}
# An integer parameter's name, without separators, and its argument. `{size}` is the group's.
_KNOWN_NUMBERS = {
    r"lane(?:id|idx|index)?|lid": f"sc_thread % {WARP}",
    r"(?:warp|w)(?:id|idx|index)|warp": f"sc_thread / {WARP}",
    r"(?:t|thread|local)(?:id|idx|index)|tx|thread": "sc_thread",
    r"(?:n|num)?warps(?:perblock)?|warpcount": f"blockDim.x / {WARP}",
    r"n|len|length|width|(?:block|warp|group)?size|(?:n|num)?threads": "{size}",
}
_SHUFFLE = re.compile(r"shfl\w* ?\(")
_OUTPUT = {"out", "output", "dst", "dest", "result", "res"}


class Role(Enum):
    VALUE = auto()
    # A value that is left out or kept.
    KEEP = auto()
    # The lane or the distance of a shuffle.
    AMOUNT = auto()
    DATA = auto()
    OUTPUT = auto()
    SCRATCH = auto()
    # A further result, which is not checked.
    SPARE = auto()
    JOIN = auto()
    KNOWN = auto()


@dataclass(frozen=True)
class Call:
    source: str
    dtype: str
    # The type of the values that the helper takes.
    value: str
    roles: dict[str, Role]
    # Whether it is given the size of its group.
    is_told: bool


def call_of(helper: Helper) -> Call | None:
    """None if some parameter has no role that we know."""
    template = _template(helper.specifiers)
    types = {name for kind, name, _ in template if kind in ("typename", "class")}
    returns = "void" not in helper.specifiers.split()
    found = _arguments(helper, types, returns)
    carriers = [p for p, role, _ in found if role in (Role.VALUE, Role.DATA)]
    if not carriers or not (instance := _instance(helper, template, found)):
        return None
    value = "float" if _bare(carriers[0]) in types else _bare(carriers[0])
    if not (dtype := _dtype(value)):
        return None

    roles, stored = [role for _, role, _ in found], C_TYPES[dtype]
    call = f"{instance}({', '.join(argument for _, _, argument in found)})"
    is_told = "{size}" in call
    before, after, declarations = [], [], []
    for parameter, role, argument in found:
        element = "SkillcatValue" if _bare(parameter) in types else _bare(parameter)
        if role is Role.SPARE:
            declarations.append(f"{element} {argument}{{}};")
        elif parameter.pointers:
            array = argument.split()[0]
            # Scans often keep two copies, with padding.
            declarations.append(f"__shared__ {element} {array}[{2 * max(BLOCK_SIZES) + 64}];")
            before.append(f"{array}[sc_thread] = {element}({_FILLINGS[role]});")
    if re.search("sc_block|sc_tile", call):
        declarations += [
            "auto sc_block = cooperative_groups::this_thread_block();",
            f"cooperative_groups::thread_block_tile<{helper.width}> sc_tile =",
            f"cooperative_groups::tiled_partition<{helper.width}>(sc_block);",
        ]
    if Role.AMOUNT in roles:
        before.append("const int sc_amount = sc_amounts[sc_row < sc_rows ? sc_row : 0];")

    if returns and Role.KEEP not in roles:
        call = f"sc_result = {stored}({call});"
    elif held := _holder(found):
        after.append(f"sc_result = {stored}({held});")
        if Role.KEEP in roles:
            call = f"const int sc_count = {call}"
            after.append("if (sc_row < sc_rows && !sc_lane) sc_kept[sc_row] = sc_count;")
        call += ";"
    else:
        return None
    shares = helper.spans_block or "__shared__" in helper.text + "".join(declarations)
    source = Template(_SOURCE.read_text(encoding="utf-8")).substitute(
        stored=stored,
        value=value,
        width="blockDim.x" if helper.spans_block else helper.width,
        rounds=ROUNDS,
        declarations=" ".join(declarations),
        before=" ".join(before),
        barrier="__syncthreads();" * shares,
        call=_for_each_size(call, helper, "{size}" in instance),
        after=" ".join(after),
    )
    return Call(source, dtype, value, {p.name: role for p, role, _ in found}, is_told)


_FILLINGS = {
    Role.DATA: "sc_value",
    Role.OUTPUT: "0.f",
    # A helper that reads a place which it never wrote then gets a wrong result.
    Role.SCRATCH: "sc_thread % 2 ? 3e4f : -2e4f",
}
_Found = list[tuple[Parameter, Role, str]]


def _arguments(helper: Helper, types: set[str], returns: bool) -> _Found:
    """Empty if a parameter that has no default has no role either."""
    parameters = helper.function.parameters
    known = {p: argument for p in parameters if (argument := _known(p, helper))}
    rest = [p for p in parameters if p not in known]
    joins = [p for p in rest if _bare(p) in types and re.search(rf"\b{p.name} ?\(", helper.text)]
    numbers = [p for p in rest if not p.pointers and p not in joins]
    if len(numbers) == 1 and len(_SHUFFLE.findall(helper.text)) == 1 and not _loops(helper):
        # A lone shuffle's `lane` is its source, and not the caller's own.
        lanes = [p for p in known if re.match(r"lane|n$", p.name)]
        numbers += lanes[:1]
    value = next((p for p in numbers if _bare(p) != "bool"), next(iter(numbers), None))
    pointers = [p for p in parameters if p.pointers]
    outputs = [p for p in pointers if _OUTPUT.intersection(words_of(p.name))]
    keeps = [p for p in numbers if p != value and _bare(p) == "bool" and pointers and returns]
    if value and not value.type.endswith("&") and (keeps or not returns):
        outputs = outputs or pointers[-1:]
    data = None if value else next((p for p in pointers if p not in outputs), None)

    found: _Found = []
    for index, p in enumerate(parameters):
        if p == value:
            found.append((p, Role.VALUE, "sc_value"))
        elif p in keeps[:1]:
            found.append((p, Role.KEEP, "float(sc_value) > 0"))
        elif p in joins:
            found.append((p, Role.JOIN, "skillcat_plus()"))
        elif p.pointers == 1 and (_bare(p) in types or _dtype(_bare(p))):
            role = Role.DATA if p == data else Role.OUTPUT if p in outputs[:1] else Role.SCRATCH
            found.append((p, role, f"sc_array{index} + sc_start"))
        elif p in numbers and p.type.endswith("&") and (_bare(p) in types or _dtype(_bare(p))):
            found.append((p, Role.SPARE, f"sc_spare{index}"))
        elif p in numbers[:2] and _INTEGER.fullmatch(p.type) and not _loops(helper):
            found.append((p, Role.AMOUNT, "sc_amount"))
        elif re.search(rf"\b{re.escape(p.name)} =", helper.parameters):
            break
        elif p in known:
            found.append((p, Role.KNOWN, known[p]))
        else:
            return []
    return found


def _known(parameter: Parameter, helper: Helper) -> str | None:
    """The argument for a group of threads, a mask of lanes, or a number that its name explains."""
    kind, name = _bare(parameter), re.escape(parameter.name)
    if parameter.pointers or not name:
        return None
    is_group = re.search(
        rf"\b{name}\.(?:shfl|sync|thread_rank)|(?:reduce|scan) ?\( ?{name},", helper.text
    )
    if kind.endswith("thread_block") or (is_group and helper.spans_block and "tile" not in kind):
        return "sc_block"
    if is_group or "thread_block_tile" in kind:
        return "sc_tile"
    if not _INTEGER.fullmatch(kind):
        return None
    spelt = "".join(words_of(parameter.name))
    is_mask = re.fullmatch(r"(?:member|active|full)?mask|active", spelt) and _loops(helper)
    if is_mask or re.search(rf"_sync ?\( ?{name} ?,", helper.text):
        return "0xffffffffu"
    return next(
        (text for names, text in _KNOWN_NUMBERS.items() if re.fullmatch(names, spelt)), None
    )


def _holder(found: _Found) -> str | None:
    """Where a helper leaves a result that it does not return."""
    for wanted in (Role.OUTPUT, Role.DATA, Role.VALUE):
        for parameter, role, argument in found:
            if role is wanted and parameter.pointers:
                return f"{argument.split()[0]}[sc_thread]"
            if role is wanted and parameter.type.endswith("&"):
                return argument
    return None


def _template(specifiers: str) -> list[tuple[str, str, bool]]:
    """Each template parameter's kind and name, and whether it has a default."""
    listed = re.search(r"\btemplate < ([^<>]+) >", specifiers)
    parts = (part.partition("=") for part in listed[1].split(",")) if listed else ()
    heads = [(head.split(), bool(default)) for head, _, default in parts]
    return [(words[0], words[-1], has_default) for words, has_default in heads if words]


def _instance(helper: Helper, template: list[tuple[str, str, bool]], found: _Found) -> str | None:
    deduced = {_bare(p) for p, role, _ in found if role in (Role.JOIN, Role.KNOWN)}
    joins = {_bare(p) for p, role, _ in found if role is Role.JOIN}
    arguments = []
    for kind, name, has_default in template:
        words = set(words_of(name))
        if name in joins:
            arguments.append("skillcat_plus")
        elif name in deduced or (has_default and (kind == "bool" or not helper.spans_block)):
            break
        elif kind in ("typename", "class"):
            arguments.append("SkillcatValue")
        elif not _INTEGER.fullmatch(kind.replace("const", "int")):
            return None
        elif "warps" in words:
            arguments.append(f"{{size}} / {WARP}")
        elif helper.spans_block and words & {"warp", "width"}:
            arguments.append(str(WARP))
        else:
            arguments.append("{size}")
    return helper.function.name + f"<{', '.join(arguments)}>" * bool(arguments)


def _for_each_size(call: str, helper: Helper, is_constant: bool) -> str:
    if not helper.spans_block:
        return call.replace("{size}", str(helper.width))
    if not is_constant:
        return call.replace("{size}", "sc_width")
    # One build then serves every size.
    return " else ".join(
        f"if (sc_width == {size}) {call.replace('{size}', str(size))}" for size in BLOCK_SIZES
    )


def _loops(helper: Helper) -> bool:
    return len(_SHUFFLE.findall(helper.text)) > 2 or bool(
        re.search(r"\b(?:for|while)\b", helper.text)
    )


def _bare(parameter: Parameter) -> str:
    return parameter.type.rstrip("&")


def _dtype(kind: str) -> str | None:
    """Wider types are tried on these values too."""
    return "int32" if kind == "bool" or _INTEGER.fullmatch(kind) else _FLOATS.get(kind)
