"""Writes the C++ through which an example's kernel or host function is called."""

import re
from functools import cache

from skillcat_validators.backends.nvcc_torch import uses_torch
from skillcat_validators.languages import cuda
from skillcat_validators.languages.cuda import C_TYPES, Function
from skillcat_validators.model.example import Example
from skillcat_validators.model.status import Stop

_SPELLINGS = {"half": "__half", "nv_bfloat16": "__nv_bfloat16", "int32_t": "int"}


def whole_text(example: Example) -> str:
    driver = example.binding.driver if example.binding else ""
    return "\n".join((example.snippet.borrowed, example.snippet.code, driver))


def entry_source(example: Example) -> str:
    """Defines `skillcat_entry`, or for tensors a module. The binding's driver goes first."""
    callee, count = example.callee, _argument_count(example)
    chooser = _chooser(example)
    address = f"skillcat_choose({callee})" if chooser else callee
    indices = f"std::make_index_sequence<{count}>()"
    driver = example.binding.driver if example.binding else ""
    start, types = f"{driver}\n{chooser}", _type_names(example)
    if takes_tensors(example):
        exposure = f'skillcat::expose("entry", {address}, {_by_name(callee)}, {indices});'
        return f"{start}SKILLCAT_MODULE(example, skillcat_module) {{\n{types}  {exposure}\n}}\n"
    if example.declared.launch:
        call = f"launch({address}, skillcat_arguments, *skillcat_shape, {indices})"
    else:
        call = f"call({address}, {_by_name(callee)}, skillcat_arguments, {indices})"
    symbols = example.binding.symbols if example.binding else ()
    fills = "".join(
        f"  if (auto error = skillcat::fill({name}, skillcat_arguments[{place}], *skillcat_shape))"
        " return error;\n"
        for place, name in enumerate(symbols, count)
    )
    return (
        f'{start}extern "C" int skillcat_entry(const skillcat::Argument* skillcat_arguments,\n'
        "                              const skillcat::Shape* skillcat_shape) {\n"
        f"{types}{fills}  return skillcat::{call};\n}}\n"
    )


def takes_tensors(example: Example) -> bool:
    """Whether the callee is a host function of a PyTorch extension."""
    text = whole_text(example)
    return (
        not example.declared.launch
        and any(
            re.search(r"\bTensor(?:List)?\b", parameter.type)
            for function in named(text, example.callee)
            for parameter in function.parameters
        )
        and uses_torch(text)
    )


def _argument_count(example: Example) -> int:
    return len(example.args) - len(example.binding.symbols if example.binding else ())


def _by_name(callee: str) -> str:
    """A lambda that calls it. Unlike a pointer to it, this keeps its default arguments."""
    return f"[](auto&... skillcat_values) {{ return {callee}(skillcat_values...); }}"


def _type_names(example: Example) -> str:
    """`T` and `Out`, for a template's arguments."""
    if not (example.dtype and "<" in example.callee):
        return ""
    operation = example.operation()
    out = operation.signature.results[0].dtype if operation else example.dtype
    return f"  using T = {C_TYPES[example.dtype]};\n  using Out = {C_TYPES[out]};\n"


def named(code: str, callee: str) -> list[Function]:
    """The functions that the name may mean."""
    wanted = "::" + "".join(callee.partition("<")[0].split()).removeprefix("::")
    return [each for each in _functions(code) if f"::{each.name}".endswith(wanted)]


@cache
def is_cooperative(code: str, callee: str) -> bool:
    """Whether the kernel, or anything that it calls, waits for the whole grid."""
    reached = named(code, callee)
    for function in reached:
        words = set(re.findall(r"\w+", function.body))
        reached += [
            each
            for each in _functions(code)
            if each.name.rpartition("::")[2] in words and each not in reached
        ]
    text = "".join(each.body for each in reached) or cuda.without_comments(code)
    return "this_grid" in text and bool(re.search(r"\b(?:sync|barrier_arrive)\b", text))


@cache
def _functions(code: str) -> tuple[Function, ...]:
    return tuple(cuda.functions(code))


def _chooser(example: Example) -> str:
    """For an overloaded name, a function that takes only the overload which fits the call."""
    overloads = named(whole_text(example), example.callee)
    if len(overloads) < 2 or "<" in example.callee:
        return ""
    count = _argument_count(example)
    fitting = [each for each in overloads if len(each.parameters) == count]
    # Branches of the preprocessor may each define the same function.
    shapes = list(dict.fromkeys(tuple(p[:2] for p in each.parameters) for each in fitting))
    if not shapes:
        return ""
    types = [f"Skillcat{index}" for index in range(count)]
    if len(shapes) == 1:
        return _taking(types)
    place = next(i for i in range(count) if len({shape[i] for shape in shapes}) > 1)
    for name, pointers in (shape[place] for shape in shapes):
        if _SPELLINGS.get(name, name) == C_TYPES.get(str(example.dtype)):
            return "".join(
                _taking([*types[:place], f"{const}{name}{'*' * pointers}", *types[place + 1 :]])
                for const in (("", "const ") if pointers else ("",))
            )
    raise Stop("inconclusive", f"None of the overloads of `{example.callee}` fits the call.")


def _taking(types: list[str]) -> str:
    free = "".join(f", class {name}" for name in types if name.startswith("Skillcat"))
    return (
        f"template <class SkillcatResult{free}>\n"
        f"auto skillcat_choose(SkillcatResult (*chosen)({', '.join(types)})) {{ return chosen; }}\n"
    )
