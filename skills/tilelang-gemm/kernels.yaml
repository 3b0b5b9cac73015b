schema: 1
examples:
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
  - file: examples/matmul.py
    entry: batched_matmul_plain
    workload: batched_matmul
    dtypes: [float16]
    before: true
  - file: examples/matmul.py
    entry: batched_matmul
    workload: batched_matmul
    dtypes: [float16]
    min_capability: "9.0"
  - file: examples/int8_matmul.py
    entry: int8_matmul_plain
    workload: matmul
    dtypes: [int8]
    before: true
  - file: examples/int8_matmul.py
    entry: int8_matmul
    workload: matmul
    dtypes: [int8]
    min_capability: "9.0"
