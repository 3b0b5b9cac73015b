"""What a `__device__` helper's source shows of the threads that call it together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from skillcat_kernels.domain import Sizes
from skillcat_validators.languages import cuda
from skillcat_validators.languages.cuda import Function
from skillcat_validators.languages.cuda_outline import definitions
from skillcat_validators.model.example import Snippet

WARP = 32
BLOCK_SIZES = (256, 128, 512, 1024, 64)

_MOST_REACHED = 20
_IN_WARP = re.compile(
    r"shfl|__(?:ballot|any|all|reduce_[a-z]+)_sync|\.(?:ballot|any|all) ?\(|__syncwarp"
    r"|\b(?:reduce|(?:in|ex)clusive_scan) ?\(|\bWarp(?:Reduce|Scan)\b"
)
_IN_BLOCK = re.compile(
    r"__syncthreads|\b(?:block|cta|tb)\w{0,20}\.sync|sync ?\( ?(?:block|cta)"
    r"|\bBlock(?:Reduce|Scan) ?<"
)
_BEYOND_BLOCK = re.compile(r"\b(?:blockIdx|gridDim|this_grid)\b")
_CONSTANT = re.compile(r"(?:#[ \t]*define[ \t]+|\bconst(?:expr)? [\w ]{1,30} (?=\w+ ?=))(\w+)(.*)")
_SHARED = re.compile(r"__shared__[^;\[]{1,100}\[([^\];]{0,100})\]")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Helper:
    function: Function
    # Its head without its parameters, and those as written. Both have a space between tokens.
    specifiers: str
    parameters: str
    # Its body, and those of the functions and macros that it uses.
    text: str
    constants: dict[str, str]

    @property
    def words(self) -> list[str]:
        return words_of(self.function.name.rpartition("::")[2])

    @property
    def spans_block(self) -> bool:
        if ("block" in self.words) != ("warp" in self.words):
            return "block" in self.words
        return bool(_IN_BLOCK.search(self.text))

    @property
    def width(self) -> int:
        """Of a warp helper. Only a tile's type can narrow it, since a missing step would too."""
        tile = r"(?:tiled_partition|thread_block_tile) ?< ?(2|4|8|16) ?[>,]"
        found = re.search(tile, self.parameters + self.text)
        return int(found[1]) if found else WARP

    def block_sizes(self, is_told: bool) -> list[Sizes]:
        """The sizes that it may be meant for. `is_told` if it takes the size as an argument."""
        adapts = is_told or re.search(r"blockDim|size ?\(|num_threads ?\(", self.text)
        used = self._named_sizes(_SHARED.sub("", self.text))
        room = [size for extent in _SHARED.findall(self.text) for size in self._room(extent)]
        if adapts and not used:
            return [Sizes(max=min(room))] if room and min(room) < max(BLOCK_SIZES) else [Sizes()]
        # Where it states a size, no other is tried: one that fits could hide a missing step.
        stated = used[:1] or [size for size in room if size < max(BLOCK_SIZES)][:1]
        return [Sizes(one_of=(size,)) for size in stated or BLOCK_SIZES]

    def _named_sizes(self, text: str, limits: bool = False) -> list[int]:
        """From the constants that it names, and those from which they are computed."""
        names, sizes = list(dict.fromkeys(_WORD.findall(text))), []
        for name in names:
            words = set(words_of(name))
            if name not in self.constants or ("max" in words and not limits):
                continue
            names += [n for n in _WORD.findall(self.constants[name]) if n not in names]
            if "warps" in words:
                sizes.append(self._number(name) * WARP)
            elif words & {"block", "threads", "tpb", "blocksize", "nthreads"}:
                sizes.append(self._number(name))
        return [size for size in sizes if _is_block(size)]

    def _room(self, extent: str) -> list[int]:
        """A shared array has a place for each thread or, if it is short, for each warp."""
        places = self._number(extent.strip())
        size = places * WARP if places <= WARP + 1 else places
        return self._named_sizes(extent, limits=True) or [size // WARP * WARP] * _is_block(size)

    def _number(self, text: str) -> int:
        found = re.fullmatch(r"\W*([0-9]{1,4})[uU]?\W*", self.constants.get(text, text))
        return int(found[1]) if found else 0


def helpers(snippet: Snippet) -> Iterator[Helper]:
    """The snippet's own `__device__` functions in which a warp or a block works together."""
    whole = cuda.without_comments(f"{snippet.borrowed}\n{snippet.code}").replace("\\\n", "")
    constants = {name: value.partition(";")[0] for name, value in _CONSTANT.findall(whole)}
    bodies = {name: value for name, value in constants.items() if "(" in value}
    for each in definitions(whole):
        name = each.name.rpartition("::")[2]
        bodies[name] = bodies.get(name, "") + each.body
    own = (each for each in definitions(snippet.code) if not each.is_member)
    seen = set()
    for function, head in zip(cuda.functions(snippet.code), own, strict=False):
        # Branches of the preprocessor may each define the same function.
        if function.space != "device" or (head.name, head.parameters) in seen:
            continue
        seen.add((head.name, head.parameters))
        text = " ".join(_reached(function.body, bodies).split())
        if (_IN_WARP.search(text) or _IN_BLOCK.search(text)) and not _BEYOND_BLOCK.search(text):
            yield Helper(function, head.specifiers, head.parameters, text, constants)


def words_of(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


def _reached(body: str, bodies: dict[str, str]) -> str:
    texts, left = [body], dict(bodies)
    for text in islice(texts, _MOST_REACHED):
        texts += [left.pop(word) for word in _WORD.findall(text) if word in left]
    return " ".join(texts)


def _is_block(size: int) -> bool:
    return min(BLOCK_SIZES) <= size <= max(BLOCK_SIZES) + WARP
