"""Triton that is written for another vendor's hardware, and uses nothing of that vendor's."""

import re
import sys
from dataclasses import replace

from skillcat_validators.discovery.lending import launch_text
from skillcat_validators.languages import python_items
from skillcat_validators.languages.items import Item, blanked, dependents, needed, only
from skillcat_validators.model.example import Snippet

_PLAIN_PACKAGES = {"numpy", "torch", "triton", *sys.stdlib_module_names}
_VENDORS_OWN = re.compile(
    # Devices.
    r"""\btorch_npu\b|\.(?:npu|xpu)\b|["'](?:npu|xpu)(?::\d+)?["']|\bipex\b"""
    # Modules of a vendor's fork.
    r"|\b(?:extra|backends)\b[. ]+(?:import +)?(?:amd|ascend|cann|hip|intel|xpu)\b"
    # Operations of a vendor's fork.
    r"|\btl\.(?:(?:extract|insert)_slice|get_element|compile_hint|multibuffer|parallel|prefetch"
    r"|sync_block_\w+)\b|\b(?:s_waitcnt|v_\w+_f(?:16|32))\b|\btl\.float8e[45](?:b8|b16)\b"
    # Options of a launch, which NVIDIA's compiler refuses.
    r"|\b(?:waves_per_eu|matrix_instr_nonkdim|kpack|grf_mode|threads_per_warp|multibuffer"
    r"""|unit_flag|auto_blockify_size)["']?\s*[=:]|["']warp_size["']\s*:"""
)


def plain_part(snippet: Snippet) -> Snippet | None:
    """Its plain kernels and the plain host functions around them, or None if it has none.

    A program's own steps go too: they are there to measure the other hardware.
    """
    own, lent = python_items.items(snippet.code), python_items.items(snippet.borrowed)
    every = [*lent, *own]
    lost = dependents(filter(_is_vendors_own, every), every)
    plain = [item for item in every if item not in lost]
    kernels = [item for item in own if item.kind == "kernel" and item not in lost]
    if not python_items.launchable(kernels, own):
        return None
    hosts = dependents(kernels, (item for item in plain if item.kind != "statement"))
    kept = needed([*hosts, *(item for item in plain if "__future__" in item.text)], plain)
    names = {item.name for item in kernels}
    launching = [item for item in own if item not in kept and item.uses & names]
    launches = (launch_text("python", launching), snippet.launches)
    return replace(
        snippet,
        code=only(snippet.code, own, kept),
        borrowed="".join(f"{item.text}\n" for item in lent if item in kept),
        launches="\n".join(filter(None, launches)),
    )


def _is_vendors_own(item: Item) -> bool:
    code = blanked(item.text, (each.span() for each in python_items.comments(item.text)))
    imported = re.findall(r"^[ \t]*(?:import|from) +(\w*)", python_items.masked(code), re.MULTILINE)
    return bool(_VENDORS_OWN.search(code)) or not _PLAIN_PACKAGES.issuperset(imported)
