"""What CUDA C++ source shows without being compiled."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import tree_sitter_cuda
from tree_sitter import Language, Node, Parser

from skillcat_validators.languages.cuda_outline import definitions
from skillcat_validators.languages.cuda_outline import without_comments as without_comments

# The grammar is slow on ambiguous or broken text. This is the parameters of about 1,500 functions.
_MAX_PARSED = 200_000

# A product is at least its first factor.
_BOUNDS = re.compile(r"__launch_bounds__ \( ([0-9]{1,4}) [,)*]")
_DEVICE_OR_MAIN = re.compile(r"__global__|__device__|\bmain\b")
_DECLARATORS = ("identifier", "declarator")
_QUALIFIERS = {"const", "volatile", "__restrict__", "__restrict", "__grid_constant__"}
_NUMBER = re.compile(
    r"(?:(?:unsigned|signed|long|short|int|char|float|double|bool|size_t|u?int\d+_t"
    r"|(?:__)?half|(?:__)?nv_bfloat16|__nv_fp8_e4m3|__nv_fp8_e5m2) ?)+"
)
_VECTOR = re.compile(r"(?:float|double|u?int|u?char|(?:__)?half)[234]")

C_TYPES = {
    "float64": "double",
    "float32": "float",
    "float16": "__half",
    "bfloat16": "__nv_bfloat16",
    "float8_e4m3fn": "__nv_fp8_e4m3",
    "float8_e5m2": "__nv_fp8_e5m2",
    "int64": "int64_t",
    "int32": "int",
    "int8": "int8_t",
    "uint8": "uint8_t",
    "bool": "bool",
}


class Parameter(NamedTuple):
    type: str
    pointers: int
    # Empty if it has none.
    name: str

    @property
    def is_plain(self) -> bool:
        """A number or a flat buffer of numbers: something that can be made up."""
        if self.pointers == 1 and _VECTOR.fullmatch(self.type):
            return True
        return self.pointers <= 1 and bool(_NUMBER.fullmatch(self.type))


class Function(NamedTuple):
    # With its namespaces, as code outside them would call it.
    name: str
    # `global`, `device` or `host`.
    space: str
    parameters: tuple[Parameter, ...]
    is_template: bool
    most_threads: int | None
    body: str


def functions(code: str) -> Iterator[Function]:
    """The functions defined outside any class."""
    budget = _MAX_PARSED
    for found in definitions(code):
        if found.is_member:
            continue
        if (budget := budget - len(found.parameters) - 20) < 0:
            return
        words = found.specifiers.split()
        bounds = _BOUNDS.search(found.specifiers)
        yield Function(
            name=found.name,
            space=next((s for s in ("global", "device") if f"__{s}__" in words), "host"),
            parameters=_parameters(found.parameters),
            is_template="template" in words,
            most_threads=int(bounds[1]) if bounds else None,
            body=found.body,
        )


def defines(code: str, name: str) -> bool:
    """Whether it defines a function or a method of that name, given with or without its scopes."""
    wanted = "::" + "".join(name.partition("<")[0].split()).removeprefix("::")
    return any(f"::{found.name}".endswith(wanted) for found in definitions(code))


def has_device_code_or_main(code: str) -> bool:
    """Operators, constructors, lambdas and the bodies of macros count too."""
    heads = (text.rpartition(";")[2].rstrip() for text in without_comments(code).split("{")[:-1])
    return any(head.endswith(")") and _DEVICE_OR_MAIN.search(head) for head in heads) or any(
        _DEVICE_OR_MAIN.search(f"{found.specifiers} {found.name}") for found in definitions(code)
    )


@cache
def _language() -> Language:
    return Language(tree_sitter_cuda.language())


def _parameters(written: str) -> tuple[Parameter, ...]:
    if written in ("", "void"):
        return ()
    # Strings were blanked, so a default may have lost its value.
    written = re.sub(r"=(?= ,|$)", "= 0", written)
    source = f"void f({written}) {{}}".encode(errors="replace")
    root = Parser(_language()).parse(source).root_node
    listed = root.descendant_for_byte_range(len("void f"), len(source) - len(" {}"))
    if listed is None or listed.type != "parameter_list":
        return tuple(_parameter(text.split(), None) for text in written.split(","))
    groups: list[list[Node]] = [[]]
    for child in listed.children[1:-1]:
        # What the grammar skips, such as an unknown macro, may take a comma with it.
        for node in child.children if child.is_error else [child]:
            if node.type == ",":
                groups.append([])
            else:
                groups[-1].append(node)
    return tuple(
        _parameter(" ".join(map(_text, group)).split(), _declared_name(group)) for group in groups
    )


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def _declared_name(nodes: list[Node]) -> str | None:
    """None where the grammar cannot tell."""
    if len(nodes) != 1 or nodes[0].has_error:
        return None
    node = nodes[0].child_by_field_name("declarator")
    while node and node.type != "identifier":
        inner = (child for child in node.children if child.type.endswith(_DECLARATORS))
        node = node.child_by_field_name("declarator") or next(inner, None)
    return _text(node) if node else ""


def _parameter(tokens: list[str], name: str | None) -> Parameter:
    words: list[str] = []
    pointers = angles = brackets = 0
    for token in tokens:
        if token == "=" and not angles:
            break
        if angles or token == "<":
            words.append(token)
            angles += (token == "<") - (token == ">")
        elif brackets or token in ("[", "[["):
            pointers += token == "[" and not brackets
            brackets += token.count("[") - (token == "]")
        elif token == "*":
            pointers += 1
        elif token not in _QUALIFIERS:
            words.append(token)
    if name is None:
        name = words[-1] if len(words) > 1 and words[-1].isidentifier() else ""
    if name in words:
        del words[-1 - words[::-1].index(name)]
    return Parameter(re.sub(r" (?=\W)|(?<=\W) ", "", " ".join(words)), pointers, name)
