schema: 1
examples:
  - file: examples/softmax.py
    entry: softmax
    workload: softmax
    dtypes: [float16]
