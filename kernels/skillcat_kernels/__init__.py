"""Standard workloads: a typed signature, hard inputs, a reference and PyTorch's ways to do it.

Importing this package does not import PyTorch, so workloads can be named and matched without it.
"""

from importlib import import_module

from skillcat_kernels.operation import Workload

__all__ = ["WORKLOADS", "Workload"]

_MODULES = (
    "elementwise.vector_add",
    "elementwise.bias_add",
    "elementwise.mul",
    "elementwise.relu",
    "elementwise.sigmoid",
    "elementwise.silu",
    "elementwise.gelu",
    "elementwise.swiglu",
    "elementwise.dropout",
    "elementwise.elementwise",
    "layout.copy",
    "layout.transpose",
    "layout.embedding",
    "reductions.sum",
    "reductions.dot",
    "reductions.mse_loss",
    "reductions.row_sum",
    "reductions.column_sum",
    "reductions.mean",
    "reductions.amax",
    "reductions.argmax",
    "reductions.vector_max",
    "reductions.prefix_sum",
    "reductions.row_prefix_sum",
    "reductions.compaction",
    "reductions.masked_select",
    "reductions.histogram",
    "ordering.sort",
    "ordering.merge",
    "normalization.softmax",
    "normalization.log_softmax",
    "normalization.masked_softmax",
    "normalization.cross_entropy",
    "normalization.rms_norm",
    "normalization.add_rms_norm",
    "normalization.gemma_rms_norm",
    "normalization.layer_norm",
    "normalization.add_layer_norm",
    "normalization.group_norm",
    "normalization.l2_normalize",
    "products.matmul",
    "products.mv",
    "products.linear",
    "products.batched_matmul",
    "products.grouped_matmul",
    "convolutions.stencil_2d",
    "convolutions.stencil_3d",
    "convolutions.convolve_1d",
    "convolutions.convolve_2d",
    "convolutions.conv2d",
    "convolutions.max_pool2d",
    "convolutions.avg_pool2d",
    "attention.rope",
    "attention.attention",
    "attention.decode_attention",
    "collectives.warp_sum",
    "collectives.warp_max",
    "collectives.warp_min",
    "collectives.warp_scan",
    "collectives.warp_shuffle",
    "collectives.warp_vote",
    "collectives.warp_compaction",
    "collectives.block_sum",
    "collectives.block_max",
    "collectives.block_min",
    "collectives.block_scan",
)

WORKLOADS: dict[str, Workload] = {
    name.partition(".")[2]: import_module(f"{__name__}.workloads.{name}").WORKLOAD
    for name in _MODULES
}
