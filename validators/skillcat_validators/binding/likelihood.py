"""How well a workload and a dtype suit what a function's source holds."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

from skillcat_kernels.dtypes import FLOAT8, FLOATS
from skillcat_validators.binding.buffers import GENERIC
from skillcat_validators.binding.forms import FUSION, SOFTMAXES, Form
from skillcat_validators.binding.interface import Interface, Kind
from skillcat_validators.binding.promises import lacks_rows

_MARKS = {
    "product": r"\.dot\(|mma|gemm|matmul|\+=[^;\n]*\*|fma|\.sum\([^\n]*\*",
    "exponential": r"exp|sigmoid|tanh|erf|softmax|silu|gelu|ex2",
    "root": r"sqrt|pow|\*\* *-?0\.5",
    "reduction": r"\.(?:sum|max|min|argmax|dot)\(|(?i:reduce|scan|cumsum)|shfl|atomic|mma|gemm"
    r"|\+=|\bfor\b|while|cub::|cublas|cutlass",
    "chance": r"rand|philox|seed",
    "neighbours": r"- *1\b|(?i:radius|halo)",
    "window": r"(?i:radius|halo|kernel_?(?:size|[hw])|ksize|filter|conv(?!ert)|pool|window"
    r"|mask_?(?:w|size)|\bk[hw]\b|\bpad(?:ding)?(?:_[hw])?\b)",
    "order": r"(?i:sort|merge)|\] *[<>]=? *\w+\[",
    "choice": r"(?i:flag|select|keep|pred|compact)|\bmask\w*\[",
    "lookup": r"(?i:emb|gather|ind(?:ex|ices)|\b\w*ids\w*|token)",
}
# Without one of these, a workload that needs it is not worth a probe.
_TELLING = frozenset(("chance", "neighbours", "window", "order", "choice", "lookup"))
# What the source of each workload, or of each family, cannot well do without.
_NEEDS = {
    **dict.fromkeys(("sigmoid", "silu", "gelu", "swiglu"), "exponential"),
    **dict.fromkeys((*SOFTMAXES, "cross_entropy"), "exponential reduction"),
    "dropout": "chance",
    "rope": "",
    **dict.fromkeys(("stencil_2d", "stencil_3d"), "neighbours"),
    "masked_select": "choice",
    "embedding": "lookup",
    "convolutions": "window",
    "ordering": "order",
    "normalization": "root reduction",
    "reductions": "reduction",
    "products": "product reduction",
    "attention": "exponential reduction",
}
# Marks that are seldom there for nothing.
_STRONG = {
    "reduction": r"\.(?:sum|max|cumsum|reduce_\w+)\([^,()]*(?:\)|, *(?:axis|\d))|shfl|atomic",
    "root": r"rsqrt",
    "exponential": r"\bexp2?f?\(|expf\(",
    "product": r"\.dot\(|mma\(|gemm\(",
}
_DTYPE_WORDS = {
    "float16": r"(?<!b)float16|fp16|\.half\b|kHalf|at::Half",
    "bfloat16": r"(?i:bfloat16)|bf16",
    FLOAT8: r"float8|fp8",
    "int8": r"(?<!u)int8",
}
_MINDS_PRECISION = re.compile(r"\.to\(|astype|element_ty|AND_HALF|AND2")


def unlikeliness(interface: Interface, form: Form, is_asked: bool = False) -> float | None:
    """None where it is not worth a probe."""
    dtypes = _dtypes(interface, form)
    if form.dtype not in dtypes:
        return None
    workload, source = form.workload, interface.source
    needs = _NEEDS.get(workload.id, _NEEDS.get(workload.family, "")).split()
    # A window's size or a table's name may show only among its names.
    names = " ".join((interface.name, *(x.name for x in interface.parameters)))
    text = {mark: f"{names} {source}" if mark in _TELLING else source for mark in needs}
    missing = sum(not _has(_MARKS[mark], text[mark]) for mark in needs)
    allowed = {*needs, *("exponential", "product") * (workload.family in ("products", "attention"))}
    allowed |= {"exponential"} if workload.id == FUSION else set()
    allowed |= {"product", "reduction"} if workload.family == "convolutions" else set()
    strange = sum(_has(x, source) for mark, x in _STRONG.items() if mark not in allowed)
    is_telling = missing > 1 or not _TELLING.isdisjoint(needs)
    is_telling |= not _has(_MARKS["reduction"], source)
    if missing and is_telling and not is_asked:
        return None
    # Those marks are often there by chance, so the commoner workloads go first.
    is_rare = not (_TELLING - {"chance"}).isdisjoint(needs)
    cost = form.cost + 4 * missing + 2 * strange + is_rare + 2 * bool(lacks_rows(interface, form))
    return cost + 1.2 * min(1, dtypes.index(form.dtype))


def other_dtypes(interface: Interface, form: Form) -> dict[str, bool]:
    """Those in which the same call can be made, and whether the code is meant for each."""
    types = {x.dtype for x in interface.of_kind(Kind.BUFFER)}
    is_generic = GENERIC in types or (types == {None} and not interface.dtypes)
    if not is_generic or form.dtype not in FLOATS:
        return {}
    stated = _stated(interface)
    minds = bool(_MINDS_PRECISION.search(interface.source))
    minds |= GENERIC in types and "float" in interface.source
    others = (x for x in FLOATS if x != form.dtype and x in form.workload.dtypes)
    if stated and None in types:
        return {dtype: True for dtype in others if dtype in stated}
    return dict.fromkeys(others, minds)


def untried_dtypes(interface: Interface, form: Form, others: Container[str]) -> Iterator[str]:
    """A cast to a half type may be meant for that type alone, or be a fault in float32."""
    types = {x.dtype for x in interface.of_kind(Kind.BUFFER)}
    takes_any = types == {None} and not interface.dtypes and "float32" in form.workload.dtypes
    is_half = form.dtype in FLOATS and form.dtype != "float32"
    if takes_any and is_half and "float32" not in others:
        yield f"Its code names {' and '.join(_stated(interface))}, so it was not judged in float32."


@lru_cache(maxsize=1024)
def _has(pattern: str, text: str) -> bool:
    """Each of a thousand forms asks the same few things of one source."""
    return bool(re.search(pattern, text))


def _stated(interface: Interface) -> list[str]:
    text = f"{interface.name} {interface.source}"
    return [dtype for dtype, pattern in _DTYPE_WORDS.items() if _has(pattern, text)]


def _dtypes(interface: Interface, form: Form) -> list[str]:
    """Those worth trying, the likeliest first."""
    known = form.workload.dtypes
    types = {x.dtype for x in interface.of_kind(Kind.BUFFER)}
    if GENERIC in types:
        return ["float32" if "float32" in known else known[0]]
    if interface.dtypes or None not in types:
        # Its types leave no choice.
        return [form.dtype] if form.dtype in (interface.dtypes or types) else []
    stated = [dtype for dtype in _stated(interface) if dtype in known]
    # Only a product in eight bits takes its scales as tensors.
    scaled = any("scale" in x.name for x in interface.of_kind(Kind.BUFFER))
    stated[:0] = [FLOAT8] * (scaled and FLOAT8 in known)
    return list(dict.fromkeys([*stated, known[0], *(x for x in known[1:2] if x in FLOATS)]))
