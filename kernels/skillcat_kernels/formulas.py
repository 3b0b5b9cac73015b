"""Reads and writes small elementwise formulas, such as `relu(a + b)`. Their text is untrusted."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

INPUTS = ("a", "b", "c")
MOST_CHARACTERS = 160
MOST_OPERATIONS = 12
# What each takes, where x and y stand for formulas, and any other word for a number.
FUNCTIONS = {
    "relu": ("x",),
    "gelu": ("x",),
    "gelu_tanh": ("x",),
    "silu": ("x",),
    "sigmoid": ("x",),
    "tanh": ("x",),
    "exp": ("x",),
    "square": ("x",),
    "abs": ("x",),
    "softplus": ("x",),
    "leaky_relu": ("x", "slope"),
    "clamp": ("x", "low", "high"),
    "maximum": ("x", "y"),
    "minimum": ("x", "y"),
    "if_positive": ("x", "y", "y"),
}
# The loosest first.
_OPERATORS = ({"+": "add", "-": "sub"}, {"*": "mul", "/": "div"})
_SIGNS = {
    name: (sign, level) for level, group in enumerate(_OPERATORS) for sign, name in group.items()
}
_WORKLOADS = {"add": "vector_add", "gelu_tanh": "gelu"}
_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[a-z_]+|[^ ]")


class Applied(NamedTuple):
    # One of FUNCTIONS, or add, sub, mul, div or neg.
    operation: str
    operands: tuple[Formula, ...]


# A string is the name of an input.
Formula = Applied | str | float


def parse(text: str) -> Formula:
    """Raises ValueError, whose message repeats nothing of the text but a single word."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"a formula may have at most {MOST_CHARACTERS} characters")
    reader = _Reader(text)
    formula = reader.expression()
    reader.expect("")
    if isinstance(formula, float):
        raise ValueError("a formula must use a, b or c")
    if len(operations(formula)) > MOST_OPERATIONS:
        raise ValueError(f"a formula may have at most {MOST_OPERATIONS} operations")
    if len(write(formula)) > MOST_CHARACTERS:
        raise ValueError(f"a formula may have at most {MOST_CHARACTERS} characters, with spaces")
    return formula


def write(formula: Formula, level: int = 0) -> str:
    """The one spelling of a formula. `level` is how tightly its surroundings bind."""
    if isinstance(formula, str):
        return formula
    if isinstance(formula, float):
        return repr(formula).removesuffix(".0").replace("e-0", "e-")
    name, operands = formula
    if name == "neg":
        return f"-{write(operands[0], len(_OPERATORS))}"
    if name in FUNCTIONS:
        return f"{name}({', '.join(map(write, operands))})"
    sign, own = _SIGNS[name]
    text = f"{write(operands[0], own)} {sign} {write(operands[1], own + 1)}"
    return f"({text})" if own < level else text


def parts(formula: str) -> frozenset[str]:
    """The operations in it, each by the id of its workload where it has one."""
    return frozenset(_WORKLOADS.get(name, name) for name in operations(parse(formula)))


def operations(formula: Formula) -> list[str]:
    return [node.operation for node in nodes(formula) if isinstance(node, Applied)]


def inputs_of(formula: Formula) -> list[str]:
    return sorted({node for node in nodes(formula) if isinstance(node, str)})


def nodes(formula: Formula) -> Iterator[Formula]:
    yield formula
    if isinstance(formula, Applied):
        for operand in formula.operands:
            yield from nodes(operand)


class _Reader:
    def __init__(self, text: str) -> None:
        # The next is the last, and an empty one marks the end.
        self._tokens: list[str] = ["", *reversed(_TOKEN.findall(text))]

    def expression(self, level: int = 0) -> Formula:
        if level == len(_OPERATORS):
            return self._factor()
        left = self.expression(level + 1)
        while name := _OPERATORS[level].get(self._tokens[-1]):
            self._tokens.pop()
            left = _checked(name, left, self.expression(level + 1))
        return left

    def expect(self, wanted: str) -> None:
        if (token := self._tokens.pop()) != wanted:
            raise _misplaced(token)

    def _factor(self) -> Formula:
        token = self._tokens.pop()
        if token in INPUTS:
            return token
        if _NUMBER.fullmatch(token):
            if not math.isfinite(float(token)):
                raise ValueError("a number in the formula is too large")
            return float(token)
        if token == "-":
            operand = self._factor()
            return -operand if isinstance(operand, float) else Applied("neg", (operand,))
        if token == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if token in FUNCTIONS:
            return self._call(token)
        if re.fullmatch("[a-z_]+", token):
            known = ", ".join((*INPUTS, *FUNCTIONS))
            raise ValueError(f"a formula has no `{token[:20]}`; it has {known}")
        raise _misplaced(token)

    def _call(self, name: str) -> Formula:
        self.expect("(")
        operands = [self.expression()]
        while self._tokens[-1] == ",":
            self._tokens.pop()
            operands.append(self.expression())
        self.expect(")")
        wanted = FUNCTIONS[name]
        numbers = [word for word in wanted if word not in ("x", "y")]
        given = operands[len(wanted) - len(numbers) :]
        if len(operands) != len(wanted) or not all(isinstance(x, float) for x in given):
            which = f", with a number for {' and '.join(numbers)}" * bool(numbers)
            raise ValueError(f"a formula writes `{name}({', '.join(wanted)})`{which}")
        return _checked(name, *operands)


def _checked(name: str, *operands: Formula) -> Applied:
    numbers = [x for x in operands if isinstance(x, float)]
    if len(numbers) == len(operands):
        raise ValueError("each operation of a formula must use a, b or c")
    if name == "div" and not (isinstance(operands[1], float) and operands[1]):
        raise ValueError("a formula may divide only by a number other than zero")
    if name == "if_positive" and not isinstance(operands[0], str):
        # Rounding could put the result of a step on either side of zero.
        raise ValueError("`if_positive` must test a, b or c itself")
    if name == "clamp" and numbers[0] >= numbers[1]:
        raise ValueError("the lower bound of `clamp` must come first")
    return Applied(name, operands)


def _misplaced(token: str) -> ValueError:
    if not token:
        return ValueError("the formula ends too early")
    return ValueError(f"the formula has an unexpected {token[:20]!a}")
