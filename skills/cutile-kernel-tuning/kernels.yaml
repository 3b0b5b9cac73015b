schema: 1
examples:
  - file: examples/softmax.py
    entry: softmax_plain
    workload: softmax
    dtypes: [float16]
    before: true
  - file: examples/softmax.py
    entry: softmax
    workload: softmax
    dtypes: [float16, float32]
  - file: examples/rms_norm.py
    entry: rms_norm_plain
    workload: rms_norm
    dtypes: [float16]
    before: true
  - file: examples/rms_norm.py
    entry: rms_norm
    workload: rms_norm
    dtypes: [float16, float32]
  - file: examples/rms_norm.py
    entry: rms_norm_autotuned
    workload: rms_norm
    dtypes: [float16]
  - file: examples/matmul.py
    entry: matmul_plain
    workload: matmul
    dtypes: [float16]
    before: true
  - file: examples/matmul.py
    entry: matmul
    workload: matmul
    dtypes: [float16, bfloat16]
    min_capability: "9.0"
  - file: examples/attention.py
    entry: attention_plain
    workload: attention
    dtypes: [float16]
    before: true
  - file: examples/attention.py
    entry: attention
    workload: attention
    dtypes: [float16, bfloat16]
    min_capability: "9.0"
