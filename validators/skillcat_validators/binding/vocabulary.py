"""What the name of a parameter suggests. Names only rank the candidates; probes decide."""

import re
from functools import lru_cache

from skillcat_validators.binding.interface import Kind

_KINDS = (
    (Kind.STREAM, r"(?:cuda_?)?stream"),
    (Kind.DTYPE, r".*dtype"),
    (Kind.STRIDE, r".*stride.*|ld[a-dxy]"),
    (Kind.PROGRAMS, r"(?:num|n)_?(?:sms?|programs|ctas|cores)"),
    (Kind.FLAG, r"(?:is|use|has|even|with|do|apply|save|return|store|need)_.*|causal|training"),
    (Kind.REAL, r".*(?:eps|scale|alpha|slope|temperature|threshold).*|p|.*prob"),
    (Kind.SIZE, r"(?:num|n|total)_(?:\w+_)?(?:tiles|blocks|chunks).*|tiles?_(?:num|per).*"),
    (Kind.SETTING, r"group_(?:size_)?m|.*(?:stages|warps|threads?|unroll|swizzle|latency).*"),
    (Kind.TILE, r".*(?:block|tile|blk|chunk).*|[bt][mnk]|\w+_per_(?:program|cta|thread|warp)"),
    (
        Kind.SIZE,
        r"[mnkdhcfltsv]|(?:num|n)_\w+|.*(?:size|len|length|dim|rows|cols|count|features|channels)"
        r"|numel|width|height|batch|hidden|heads|.*elements|.*shape|axis|seed|bins"
        r"|(?:pad|padding|dilation)(?:_[hw])?|radius|groups",
    ),
)
_WHOLE_WIDTH = re.compile(
    r"(?:k_|n_?|num_)?(?:d|dim|cols|(?:head|hidden|embed|row)(?:_?(?:dim|size|len))?|d_\w+|bins)"
)
_VECTORS = re.compile(r"\b(?:float|u?int|(?:__)?half|(?:__)?nv_bfloat16)([24])\b")
_SETTINGS = (("stages", 3), ("warps", 4), ("thread", 128), ("group|swizzle", 8))

# The words that authors use for each of the workloads' dims and operands.
_WORDS = {
    "rows": "rows row m batch b height tokens bs outer ny",
    "cols": "cols col columns n d dim hidden width w f features c channels embd model inner len nx",
    "classes": "classes vocab v cols n c",
    "n": "n numel size count elements elems total len length num",
    "m": "m rows",
    "k": "k in",
    "batch": "batch b z bs",
    "heads": "heads h nh",
    "kv_heads": "kv",
    "tokens": "tokens seq seqlen ctx l t s m n len",
    "head_size": "d dim dmodel k hd headdim dhead",
    "bins": "bins",
    "channels": "c ic cin",
    "out_channels": "k oc cout f filters",
    "height": "h ih hin",
    "width": "w iw win",
    "out_height": "oh ho hout p",
    "out_width": "ow wo wout q",
    "depth": "z nz",
    "mask": "flags flag keep",
    "indices": "ids idx index tokens",
    "x": "x input in inp src data a hidden",
    "a": "a x lhs pred prediction predictions",
    "b": "b y w rhs weight target targets",
    "out": "out output y o c dst result res z loss",
    "weight": "weight weights w gamma g scale kernel filter table",
    "bias": "bias b beta shift",
    "residual": "residual res r skip",
    "gate": "gate g",
    "up": "up u value",
    "q": "q query",
    "v": "v value",
    "logits": "logits x input",
    "target": "target targets labels label y",
}


def words(name: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower())


def kind_named(name: str) -> Kind | None:
    plain = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower().strip("_")
    return next((kind for kind, pattern in _KINDS if re.fullmatch(pattern, plain)), None)


def is_per_thread(name: str) -> bool:
    """Whether a tile of a CUDA C++ kernel is named as the part that one thread computes."""
    return bool(re.fullmatch(r"[tr]_?[mn]|(?:thread|reg)_?(?:tile|size)?_?[mnxy]", name.lower()))


def is_whole_width(name: str) -> bool:
    """Whether a compiled-in number is named as the length of a row, a head or a histogram."""
    return bool(_WHOLE_WIDTH.fullmatch("_".join(words(name))))


@lru_cache(maxsize=64)
def vector_widths(source: str) -> frozenset[int]:
    """How many numbers make each of the vector types that CUDA C++ names."""
    return frozenset(map(int, _VECTORS.findall(source)))


def usual_setting(name: str) -> int:
    return next((value for part, value in _SETTINGS if re.search(part, name.lower())), 1)


def suggests(name: str, ours: str) -> bool:
    """Whether a parameter is named as one of a workload's dims or operands would be."""
    found = words(re.split(r"_per_", name)[0])
    # In `n_rows` and `BLOCK_SIZE_M`, only the last word tells.
    telling = [x for x in found if x not in ("n", "num", "size", "ptr", "d", "block", "tile")]
    return not {ours, *_WORDS.get(ours, "").split()}.isdisjoint(telling or found[-1:] + found[:1])
