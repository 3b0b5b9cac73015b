"""GELU of each element of a vector: exact, or approximated with tanh."""

from __future__ import annotations

from skillcat_kernels.dtypes import FLOATS
from skillcat_kernels.operation import Operation, Workload
from skillcat_kernels.workloads.elementwise.activation import ACTIVATIONS, GATED, activation


def _define(dtype: str, approximate: str) -> Operation:
    function = ACTIVATIONS["gelu_tanh" if approximate == "tanh" else "gelu"]
    return activation(dtype, function, "gelu", GATED)


WORKLOAD = Workload(
    id="gelu",
    title="GELU",
    define=_define,
    dtypes=FLOATS,
    aliases=("gelu", "gelutanh", "tanhgelu", "newgelu", "gelunew"),
    implied={"tanh": ("approximate", ("tanh",))},
    options={"approximate": ("none", "tanh")},
)
