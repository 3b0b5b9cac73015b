schema: 1
examples:
  - file: examples/layer_norm.py
    entry: layer_norm_plain
    workload: layer_norm
    dtypes: [float16]
    before: true
  - file: examples/layer_norm.py
    entry: layer_norm
    workload: layer_norm
    dtypes: [float16, float32]
  - file: examples/swiglu.py
    entry: swiglu_plain
    workload: swiglu
    dtypes: [float16]
    before: true
  - file: examples/swiglu.py
    entry: swiglu
    workload: swiglu
    dtypes: [float16, float32]
