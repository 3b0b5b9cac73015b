"""The field's own words, in English and Chinese.

Each row names one thing in several ways. After a `>` come words that are only related: a query for
the thing finds them too, at less weight. Other forms of an English word need not be listed. A
phrase has two words, not counting stop words, and also stands for the two written as one.
"""

from typing import NamedTuple

from skillcat_site.browse import subjects

_STOP_WORDS = """
    a about across after an and any are as at be by can could do does doing for from get gives
    getting has have help how i if in into is isn it its just make me my need not of on or our
    please should skill skills so some than that the them these this to too use using want we what
    when where which why will with would you your
    的 了 吗 呢 吧 我 把 在 和 与 是 及 或 请 用 怎么 怎么办 怎样 如何 什么 为什么 哪个 哪些 一个
    一下 使用 帮我 我想 需要 可以 有没有 进行 技能
"""

_ROWS = """
    optimize, optimise, optimisation, speed up, faster, 优化, 加速, 提速 > tune, autotune, perf
    tune, 调优, 调参 > optimize, autotune, performance
    performance, perf, 性能 > optimize, tune, throughput
    slow, slower, 太慢, 很慢 > optimize, performance, bottleneck, tune
    speed, fast, 速度 > optimize, performance, tune
    autotune, autotuner, auto tune, 自动调优
    bottleneck, 瓶颈 > profile, roofline
    profile, profiler, 性能分析, 剖析 > nsight, ncu, nsys, rocprof
    ncu, nsight compute > nsight
    nsys, nsight systems > nsight
    benchmark, 基准测试, 性能测试, 测速 > timing, measure
    time, 计时, 耗时 > benchmark, measure, latency
    latency, 延迟
    throughput, 吞吐, 吞吐量
    bandwidth, 带宽
    overhead, 开销
    occupancy, 占用率
    register, 寄存器
    analyze, analyse, analysis, 分析
    debug, debugger, troubleshoot, 调试, 排查 > bug, crash, error
    bug, 缺陷 > debug, error
    crash, segfault, 崩溃 > debug, illegal memory
    error, 报错, 错误 > debug, fix
    fix, repair, 修复
    wrong, incorrect, mismatch, 不对, 不一致 > correctness, debug
    correctness, 正确性
    out of bounds, oob, illegal memory, illegal address, 越界 > memcheck, boundary
    boundary, tail, edge case, 边界, 尾块 > mask
    race, race condition, data race, 竞争, 竞态 > racecheck, synchronize
    deadlock, hang, 死锁, 卡死
    synchronize, synchronise, sync, barrier, syncthreads, 同步
    out of memory, oom, 显存不足, 内存不足
    precision, accuracy, 精度 > numerical, tolerance
    numerical, 数值
    stable, stability, 稳定, 稳定性
    overflow, 溢出 > nan, stable
    nan > overflow, stable
    test, 测试 > verify
    verify, verifier, validate, 验证, 校验 > test
    review, 审查, 评审
    port, convert, conversion, migrate, translate, 迁移, 移植, 转换
    portable, portability, cross platform, backend agnostic, 跨平台
    write, implement, develop, 编写, 实现, 开发
    generate, generator, codegen, 生成
    choose, pick, select, 选择
    basics, beginner, started, tutorial, introduction, fundamentals, 入门, 基础, 教程 > overview
    example, 示例, 例子, 案例
    reference, documentation, docs, manual, 文档, 手册, 参考
    programming, 编程
    code, 代码
    kernel, 算子, 内核, 核函数 > op, operator
    compile, compiler, compilation, 编译, 编译器
    install, setup, 安装
    hardware, 硬件
    architecture, 架构
    constraint, limit, 约束, 限制
    instruction, 指令
    gpu, 显卡
    multi gpu, several gpus, distributed, 多卡, 分布式 > nccl
    communication, 通信 > nccl
    all reduce > nccl
    memory, 内存, 显存
    memory access, 访存, 内存访问, 显存访问 > coalesce
    shared memory, smem, lds, 共享内存
    global memory, hbm, gmem, 全局内存
    unified memory, managed memory, 统一内存
    bank conflict, 存储体冲突 > swizzle
    coalesce, uncoalesced, 合并, 合并访问
    conflict, 冲突
    cache, 缓存
    prefetch, 预取
    pipeline, 流水, 流水线 > double buffer
    double buffer, double buffering, 双缓冲
    async, asynchronous, 异步
    vectorize, vectorise, 向量化
    vector, 向量
    tensor, 张量
    matrix, matrices, 矩阵 > matmul
    layout, 布局
    index, indices, 索引
    mask, 掩码
    atomic, 原子, 原子操作
    broadcast, 广播
    sort, 排序
    sparse, sparsity, 稀疏
    tile, 分块, 切分
    block size, tile size, 块大小, 分块大小 > block parameters, launch configuration
    grid, 网格
    thread, 线程
    warp, wavefront, 线程束
    shuffle, shfl
    divergence, divergent, 分化, 发散 > branch
    branch, 分支 > divergence
    launch, 启动
    fuse, fusion, 融合
    tensor core, 张量核心 > mma, wmma, wgmma, mfma
    tma > bulk tensor
    backward, gradient, backprop, 反向, 反向传播, 梯度 > autograd
    inference, serving, 推理
    training, 训练
    decode, 解码
    prefill, 预填充
    kv cache, 键值缓存 > paged attention
    sampling, 采样 > top k, top p
    llm, language model, 大模型
    model, 模型
    weight, 权重
    activation, 激活, 激活函数 > relu, gelu, silu, swiglu
    norm, normalize, normalise, normalisation, 归一化 > layer norm, rms norm, batch norm
    loss, 损失, 损失函数
    reduce, reduction
    flash attention, flash attn > attention
    pytorch, torch
    hugging face, hf > transformers
    fp8, float8, e4m3, e5m2
    fp16, float16, half precision, 半精度
    bf16, bfloat16
    fp32, float32, single precision, 单精度
    int8, w8a8, 8 bit
    int4, w4a16, 4 bit > awq, gptq
    hopper, sm90, sm 90 > h100, h200
    h100 > hopper
    h200 > hopper
    blackwell, sm100, sm 100 > b200
    b200 > blackwell
    ampere, sm80, sm 80 > a100
    a100 > ampere
    mi300, mi300x > cdna3
"""


class Concept(NamedTuple):
    same: list[str]
    related: list[str]


STOP_WORDS = frozenset(_STOP_WORDS.split())


def _concept(row: str) -> Concept:
    same, _, related = row.partition(">")
    return Concept(_spellings(same), _spellings(related))


def _spellings(text: str) -> list[str]:
    names = ([w for w in name.split() if w not in STOP_WORDS] for name in text.split(","))
    return [" ".join(words) for words in names if words]


CONCEPTS = [
    *map(_concept, _ROWS.strip().split("\n")),
    *(_concept(subject.words) for subject in subjects.EVERY),
]
