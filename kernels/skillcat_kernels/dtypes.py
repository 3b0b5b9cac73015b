"""The dtypes that workloads use, by PyTorch's names."""

from typing import NamedTuple


class Dtype(NamedTuple):
    bytes: int
    # The relative error of one rounding. Integers have none.
    unit: float = 0.0


DTYPES = {
    # float32 is given room for fast exponentials and long sums, and stays well under TF32.
    "float32": Dtype(4, 2.0**-17),
    "float16": Dtype(2, 2.0**-11),
    "bfloat16": Dtype(2, 2.0**-8),
    "float8_e4m3fn": Dtype(1, 2.0**-4),
    "int64": Dtype(8),
    "int32": Dtype(4),
    "int8": Dtype(1),
    "uint8": Dtype(1),
    "bool": Dtype(1),
}
# Not a dtype, but a precision in which float32 is multiplied. The hardware truncates its operands.
TF32, TF32_UNIT = "tf32", 7e-4

FLOATS = ("float32", "float16", "bfloat16")
# For workloads that run on the matrix units, where 16 bits are the rule.
HALVES_FIRST = ("float16", "bfloat16", "float32")
FLOAT8 = "float8_e4m3fn"


def is_integer(dtype: str) -> bool:
    return not DTYPES[dtype].unit
