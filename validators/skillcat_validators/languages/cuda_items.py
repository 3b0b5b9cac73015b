"""Cuts CUDA C++ into its top-level items, in time linear in its length."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from skillcat_validators.languages import cuda, cuda_names
from skillcat_validators.languages.cuda_outline import NOT_CODE, definitions
from skillcat_validators.languages.items import Item, Kind

_MAX_HEAD = 4000
_MAX_SCOPES = 16
_ELIDED_COMMENT = re.compile(r"(?://|/\*)\s*+(?:\.\.\.|…)")
# Templates and macros use an ellipsis as real syntax.
_VARIADIC = re.compile(r"(?:typename|class)\s*+\.\.\.|__VA_ARGS__|catch\s*+\(\.\.\.")
_MARK = re.compile(r"^[ \t]*+#(?:\\\n|[^\n])*+|[{}();]|^(?=__global__|template\b)", re.MULTILINE)
_NOT_SPACE = re.compile(r"\S")
_REST_OF_LINE = re.compile(r"[ \t;]*+(?=\n|\Z)|(?:[ \t]*+;)?")
_SCOPE = re.compile(r'(?:inline\s+)?namespace\b\s*+([\w:]*+)\s*+|extern\s*+"+\s*+')
_MACRO_CALL = re.compile(r"([A-Z][A-Z\d_]++)\s*+\(")
_TOKEN = re.compile(r"\d[\w.']*|\w+|::|->|[<>=!]=|&&|\S")
_TEMPLATE = r"(?:template\s*+<[^{};]*?>\s*+)?"
_TYPE_NAME = re.compile(
    _TEMPLATE + r"(?:typedef\s+)?(?:struct|class|union|enum(?:\s+class)?)\b\s*+"
    r"(?:(?:__align__|alignas)\s*+\(\w+\)\s*+)?(\w*+)[^;(=]*?\{"
)
_ALIAS = re.compile(_TEMPLATE + r"(?:using|namespace)\s+(\w+)\s*=|using\s+(?:\w*::)+(\w+)\s*;")
_CONTROL = re.compile(r"(?:if|else|for|while|do|switch|return|try|catch)\b|\{")
_BEFORE_A_VALUE = {"return", "else", "case", "new", "delete", "throw", "goto", "do", "unroll"}


def masked(code: str) -> str:
    """The code with spaces for its comments and quotes for its strings, at the same offsets."""
    return NOT_CODE.sub(lambda found: (" " if found[0][0] == "/" else '"') * len(found[0]), code)


def comments(code: str) -> Iterator[re.Match[str]]:
    return (found for found in NOT_CODE.finditer(code) if found[0][0] == "/")


def has_ellipsis(code: str, in_comments: bool = True) -> bool:
    bare = masked(code)
    if "…" in bare or ("..." in bare and not _VARIADIC.search(bare)):
        return True
    return in_comments and any(_ELIDED_COMMENT.match(each[0]) for each in comments(code))


@lru_cache(maxsize=256)
def items(code: str) -> tuple[Item, ...]:
    bare = masked(code)
    found: list[Item] = []
    scopes: list[str] = []
    conditions: list[bool] = []
    lead = 0
    for start, end in _spans(bare):
        text, source = code[start:end], bare[start:end].strip()
        item = Item("structure", lead, start, end, text)
        lead = end
        if source.startswith("#"):
            word = "".join(re.findall(r"^#\s*(\w+)", source))
            if word.startswith("if"):
                # `#ifndef` guards a header or gives a default, so what it holds is plain.
                conditions.append(word != "ifndef")
            elif word.startswith("el") and conditions:
                conditions[-1] = True
            elif word == "endif":
                del conditions[-1:]
            item = _directive(item, word, source)
        elif source.endswith("{") and (scope := _SCOPE.fullmatch(source[:-1])):
            scopes.append(scope[1] or "")
        elif source.startswith("}") and scopes:
            scopes.pop()
        else:
            item = _scoped(_declaration(item, source), [*filter(None, scopes[-_MAX_SCOPES:])])
        if any(conditions[-_MAX_SCOPES:]):
            item = replace(item, is_conditional=True, identity="")
        found.append(item)
    return tuple(found)


def _spans(bare: str) -> Iterator[tuple[int, int]]:
    start = braces = parentheses = 0
    ends_at_brace = False
    for mark in _MARK.finditer(bare):
        sign, at, end = mark[0], mark.start(), None
        if at < start:
            continue
        if (first := _NOT_SPACE.search(bare, start)) is None:
            return
        start = first.start()
        if not sign:
            # A kernel at the margin starts afresh, even if the excerpt above it was left open.
            head = bare[start : min(at, start + _MAX_HEAD)]
            if start < at and not braces and not re.match(r"template|extern|static|\w+\s*$", head):
                end = at - 1
        elif len(sign) > 1 or sign == "#":
            end = mark.end() if start >= at else None
        elif sign in "()":
            parentheses = max(0, parentheses + (1 if sign == "(" else -1))
            if not (braces or parentheses) and _MACRO_CALL.match(bare, start):
                after = _NOT_SPACE.search(bare, at + 1)
                if after and after[0] not in "{;" and "\n" in bare[at : after.start()]:
                    end = at + 1
        elif sign == "{":
            if not braces:
                head = bare[start : min(at, start + _MAX_HEAD)]
                if _SCOPE.fullmatch(head):
                    yield start, at + 1
                    start = at + 1
                    continue
                is_value = parentheses or head.rstrip().endswith("=") or ")" not in head
                ends_at_brace = not (is_value or _TYPE_NAME.match(head + "{"))
                ends_at_brace |= bool(_CONTROL.match(head + "{"))
            braces += 1
        elif sign == "}":
            ends_at_brace |= not braces
            braces = max(0, braces - 1)
            end = at + 1 if ends_at_brace and not braces else None
        elif not braces and not (parentheses and bare.startswith("for", start)):
            end = at + 1
        if end is not None:
            rest = _REST_OF_LINE.match(bare, end)
            end = rest.end() if rest else end
            yield start, end
            start, parentheses = end, 0
    if last := _NOT_SPACE.search(bare, start):
        yield last.start(), len(bare.rstrip())


def _directive(item: Item, word: str, source: str) -> Item:
    if header := re.match(r'\s*#\s*include\s*[<"]([^>"\n]+)', item.text):
        if library := cuda_names.library_of_header(header[1]):
            return replace(item, kind="import", name=header[1], defines=frozenset([library]))
        return replace(item, kind="import", name=header[1])
    if macro := re.match(r"#\s*define\s+(\w+)(\([^)]*\))?", source):
        uses, _ = _names(source[macro.end() :])
        uses -= {macro[1], *re.findall(r"\w+", macro[2] or "")}
        return replace(
            item,
            kind="macro",
            name=macro[1],
            defines=frozenset([macro[1]]),
            uses=uses,
            has_gap=has_ellipsis(item.text),
        )
    if word in ("if", "ifdef", "ifndef", "elif"):
        return replace(item, uses=_names(source)[0] - {word})
    if word in ("else", "endif", "undef", "error") or (word == "pragma" and "unroll" not in source):
        return item
    return replace(item, kind="statement")


def _declaration(item: Item, source: str) -> Item:
    uses, declares = _names(source)
    is_open = source.count("{") != source.count("}") or source[-1] not in ";})"
    item = replace(item, uses=uses, declares=declares, has_gap=is_open or has_ellipsis(item.text))
    kind, names, identity = _classified(item, source)
    return replace(
        item,
        kind=kind,
        name=names[0] if names else "",
        defines=frozenset(names),
        uses=uses - set(names),
        declares=declares - set(names),
        identity=identity,
    )


def _classified(item: Item, source: str) -> tuple[Kind, list[str], str]:
    """Its kind, the names that it defines, and its identity."""
    head = source[:_MAX_HEAD]
    on_device = "__global__" in source or "__device__" in source
    if _CONTROL.match(head):
        return "statement", [], ""
    if typed := _TYPE_NAME.match(head):
        names = [typed[1], *re.findall(r"\w+", source.rpartition("}")[2])]
        names += re.findall(r"[{,]\s*(\w+)", source) if re.match(r"(typedef\s+)?enum", head) else []
        identity = "".join(typed[0].split()) if typed[1] else ""
        return "kernel" if on_device else "function", [*filter(None, names)], identity
    if alias := _ALIAS.match(head):
        return "constant", [alias[1] or alias[2]], ""
    if head.startswith("typedef"):
        return "constant", re.findall(r"\(\s*\*\s*(\w+)", head)[:1] or _declarators(head)[-1:], ""
    if re.match(r"using\s+namespace\s+nvcuda\s*;", head):
        return "constant", ["wmma"], ""
    if found := next(definitions(source), None):
        function = next(cuda.functions(source[: source.rfind(found.body)] + "{}"), None)
        types = [(p.type, p.pointers) for p in function.parameters] if function else []
        template = found.specifiers.rpartition(">")[0] if "template" in found.specifiers else ""
        # Specialisations differ in what follows the name, which is not at hand.
        identity = "" if template == "template < " else f"{template}{found.name}{types}"
        scope, _, name = found.name.rpartition("::")
        return (
            "kernel" if on_device else "function",
            [name, *scope.split("::")[-1:]][: 1 + bool(scope)],
            identity,
        )
    if re.match(r"using\s|static_assert|template\s+[^<\s]", head) or re.search(
        r"\boperator\b", head
    ):
        return "other", [], ""
    if _MACRO_CALL.match(head):
        return "statement" if head.endswith(";") else "other", [], ""
    if "<<<" not in head and (declared := re.match(r"[^=(]*?[\w>*&]\s+[*&]*(\w+)\s*\(", head)):
        # Each of a prototype's parameters has a type; `dim3 block(16, 16)` has none.
        if "{" in head:
            return "kernel" if on_device else "function", [declared[1]], ""
        if on_device or item.declares - {declared[1]} or re.match(r"void|extern|template", head):
            return "other", [declared[1]], ""
        return "statement", [declared[1]], ""
    names = _declarators(head) if re.match(r"[\w:]+[\s<*&]+[\w*&:]", head) else []
    names = [] if "<<<" in head else names
    words = set(re.findall(r"\w+", head.partition("=")[0]))
    if "__shared__" in words or re.search(r"\b(?:threadIdx|blockIdx|blockDim|__shfl\w+)\b", head):
        return "statement", names, ""
    is_fixed = "constexpr" in words or ("const" in words and "*" not in head.partition("=")[0])
    if names and is_fixed and "=" in head:
        return "constant", names, ""
    return "statement", names, ""


def _declarators(source: str) -> list[str]:
    names, depth, in_value = [], 0, False
    tokens = _TOKEN.findall(source)
    for before, token in zip(["", *tokens], tokens, strict=False):
        if not (depth or in_value) and token in "=,;[{" and before.isidentifier():
            names.append(before)
        depth += (token in "([{") - (token in ")]}")
        depth += 0 if in_value else (token == "<") - (token == ">")
        in_value = in_value if depth or token not in "=," else token == "="
    return names


def _scoped(item: Item, scopes: list[str]) -> Item:
    if not scopes:
        return item
    scope = "::".join(scopes)
    last = scope.rpartition("::")[2]
    return replace(
        item,
        text=f"namespace {scope} {{\n{item.text}\n}}",
        defines=item.defines | {f"{last}::{name}" for name in item.defines},
        identity=item.identity and f"{scope}::{item.identity}",
    )


def _names(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """The names that it takes from outside, and those that it seems to declare."""
    tokens = ["", "", *_TOKEN.findall(source), ""]
    used, declared = set(), set()
    for earlier, before, token, after in zip(
        tokens, tokens[1:], tokens[2:], tokens[3:], strict=False
    ):
        if not token.isidentifier() or before in (".", "->"):
            continue
        if before == "::" and earlier.isidentifier():
            used.add(f"{earlier}::{token}")
            continue
        if library := cuda_names.library_of_name(token):
            used.add(library)
        if cuda_names.BUILT_IN.fullmatch(token):
            continue
        after_type = (before.isidentifier() and before not in _BEFORE_A_VALUE) or (
            before in ("*", "&") and (earlier == "*" or cuda_names.TYPE.fullmatch(earlier))
        )
        if (after_type and after in ("=", ";", ",", ")", "[", "(", "{", ":", ">")) or (
            before in (",", ">", "*", "&") and after == "="
        ):
            declared.add(token)
        else:
            used.add(token)
    return frozenset(used - declared), frozenset(declared)


def acts_unnamed(item: Item) -> bool:
    """Whether other code may depend on it without naming it."""
    if item.kind == "import":
        return not item.defines
    if item.kind == "macro":
        # It may configure a header.
        return not (item.uses or item.has_gap)
    if item.kind == "other":
        return not item.has_gap and bool(re.search(r"^using\s|\boperator\b", item.text, re.M))
    return item.kind == "structure"


def expansions(among: Sequence[Item]) -> set[Item]:
    """The calls of macros that write device code, whose names only the preprocessor can see."""
    writers = {
        item.name
        for item in among
        if item.kind == "macro" and re.search(r"__(?:global|device)__|\btemplate\b", item.text)
    }
    return {item for item in among if item.kind in ("statement", "other") and item.uses & writers}
