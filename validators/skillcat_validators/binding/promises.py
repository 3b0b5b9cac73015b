"""The inputs that a function's source shows it to be written for, beyond those of a probe."""

import re

from skillcat_kernels.domain import Sizes
from skillcat_kernels.workloads.normalization.cross_entropy import IGNORED
from skillcat_validators.binding.forms import Form
from skillcat_validators.binding.interface import Interface
from skillcat_validators.model.example import Snippet

_IGNORED = re.compile(rf"{IGNORED}\b(?!\.)")
# These are tried on several rows before they are tried on one.
_ALONG_ROWS = (
    "prefix_sum",
    "row_prefix_sum",
    "sum",
    "row_sum",
    "mean",
    "amax",
    "argmax",
    "vector_max",
)
_LEADING_DIMS = re.compile(r"\.shape\[:-1\]|\*\w+, \w+ = \w+\.shape")
_LAST_DIM = re.compile(r"\.shape\[-1\]|\.size\(-1\)")
_AS_ROWS = re.compile(r"\.numel\(\) // |\.(?:view|reshape)\(-1, ")
_AXIS = re.compile(
    r"(?:shape\[:?|\b(?:size|stride|movedim|transpose)\(|\bdim=)(?:self\.)?dim\b"
    r"|\bdim (?:% \w+\.n?dim|(?:<|>=) 0|[=!]= -?[12]\b|(?:not )?in [(\[]-?[12]\b)"
)
_CAPPED_GRID = re.compile(r"multi_?processor_?count|num_sms|grid = .*\bmin\(|\[\(?min\(", re.I)
_MOST_BINS = re.compile(r"max_?(?:num_?)?bins", re.I)
_CAPPED = re.compile(r"\bmin\(.*next_pow")
# Caps below these show at the usual shapes, and a compiler takes minutes over wider blocks.
_CAPS = re.compile(r"\b(?:8192|16384|32768|65536)\b")


def constants_held(interface: Interface) -> frozenset[str]:
    """The scalars that it need not be given, since it has their values in its code."""
    return frozenset(["ignore_index"] if _IGNORED.search(interface.source) else [])


def is_axis(name: str, interface: Interface) -> bool:
    """Whether a parameter says along which dim to work. `dim` is as often that dim's size."""
    return name.lower() == "axis" or (
        name.lower() == "dim" and bool(_AXIS.search(interface.source))
    )


def lacks_rows(interface: Interface, form: Form) -> str | None:
    """Code that mixes its rows up still holds on one."""
    workload, source = form.workload, interface.source
    has_rows = workload.family == "normalization" or workload.id in _ALONG_ROWS
    if not has_rows or len(form.inputs[0].dims) > 1:
        return None
    # A total may fairly be taken row by row.
    is_total = form.results[0].dims == ("1",)
    has_several = _LEADING_DIMS.search(source) if is_total else counts_rows(source)
    if has_several or _AXIS.search(source):
        return "It holds only on a single row, though it is written for several."
    return None


def lacks_batch(snippet: Snippet, interface: Interface, form: Form) -> str | None:
    """A kernel that forgets its batch still holds on a batch of one."""
    if "batch" not in form.signature.dims or form.domain.get("batch", Sizes()).max != 1:
        return None
    grid = rf"\b{re.escape(interface.name)} ?(?:<[^<>;]*> ?)?(?:<<<|\[)[^;>\]]{{0,80}}batch"
    if re.search(grid, f"{snippet.code}\n{snippet.launches}"):
        return "It holds only for a batch of one, though its author's grid covers several."
    return None


def is_persistent(interface: Interface) -> bool:
    """Whether a host function seems to cap its grid, so that one block takes several tiles."""
    return interface.axes is None and bool(_CAPPED_GRID.search(interface.source))


def takes_any_bins(interface: Interface, form: Form) -> bool:
    is_narrow = form.options.get("values") == "uint8" or _MOST_BINS.search(interface.source)
    # Its shared memory would then be too small by our own choice.
    we_size_it = interface.threads and interface.threads.has_dynamic_shared
    return form.workload.id == "histogram" and not (is_narrow or we_size_it)


def widest_block(interface: Interface) -> int | None:
    """Where it sizes its block by a row, up to a cap. A longer row then needs a loop."""
    caps = _CAPS.findall(interface.source) if _CAPPED.search(interface.source) else []
    return max(map(int, caps), default=None)


def counts_rows(source: str) -> bool:
    is_flattened = _LAST_DIM.search(source) and _AS_ROWS.search(source)
    return bool(is_flattened or _LEADING_DIMS.search(source))
