schema: 1
examples:
  - file: examples/sum.cu
    entry: sum_plain
    workload: sum
    dtypes: [float32]
    launch: {grid: "cdiv(n, 256)", block: 256}
    args: [x, out, n]
    zero_output: true
    before: true
  - file: examples/sum.cu
    entry: sum_tuned
    workload: sum
    dtypes: [float32]
    launch: {grid: "cdiv(n, 32768)", block: 512}
    args: [x, out, n]
    zero_output: true
  - file: examples/prefix_sum.cu
    entry: prefix_sum_plain
    workload: prefix_sum
    dtypes: [float32]
    args: [x, out, "scratch(4 * (n // 128 + 8))", n, stream]
    before: true
  - file: examples/prefix_sum.cu
    entry: prefix_sum
    workload: prefix_sum
    dtypes: [float32]
    args: [x, out, "scratch(8 * (n // 8192 + 2))", n, stream]
  - file: examples/compaction.cu
    entry: compact_plain
    workload: compaction
    dtypes: [float32]
    args: [x, out, count, "scratch(4 * (n // 256 + 1))", n, stream]
    before: true
  - file: examples/compaction.cu
    entry: compact
    workload: compaction
    dtypes: [float32]
    args: [x, out, count, "scratch(8 * (n // 8192 + 2))", n, stream]
  - file: examples/softmax.cu
    entry: softmax_plain
    workload: softmax
    dtypes: [float32]
    args: [x, out, rows, cols, stream]
    before: true
  - file: examples/softmax.cu
    entry: softmax
    workload: softmax
    dtypes: [float32]
    args: [x, out, rows, cols, stream]
