"""Autotuners under the worker's budget, on a clock that each configuration moves on."""

import inspect
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from skillcat_validators.backends import tuning
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.tuning import Budget, Occasion
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Example, Snippet

GUESSED = Example(Snippet("k.py", "python", ""), "triton", "function", entry="k")
DECLARED = replace(GUESSED, declaration=Declaration(file="k.py"))


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(tuning, "monotonic", lambda: clock.now)
    return clock


def tried(budget, clock, seconds=1.0, failing=0, total=48):
    search = budget.search("k", total)
    while search.tried < total and search.goes_on():
        clock.now += seconds
        search.record(worked=search.tried >= failing)
    return search.tried


@pytest.mark.parametrize(
    ("example", "occasion", "count"),
    [
        (GUESSED, Occasion.SMALL, 2),
        (GUESSED, Occasion.HEADLINE, 10),
        (GUESSED, Occasion.TIMING, 2),
        (replace(DECLARED, kind="program"), Occasion.SMALL, 2),
        (DECLARED, Occasion.SMALL, 48),
    ],
)
def test_each_occasion_has_its_share(clock, example, occasion, count):
    budget = Budget(240)
    budget.expect(example, (8,), occasion)
    assert tried(budget, clock) == count
    assert budget.cut_short() == ((count, 48) if count < 48 else None)


def test_declared_code_has_a_quarter_of_the_limit(clock):
    budget = Budget(40)
    budget.expect(DECLARED)
    assert tried(budget, clock) == 10


def test_a_search_goes_on_until_one_has_worked(clock):
    assert tried(Budget(spent=99), clock, seconds=5, failing=20) == 21


def test_small_shapes_leave_the_headline_shape_its_share(clock):
    budget = Budget()
    assert [tried(budget, clock) for _ in range(30)] == [2] * 19 + [1] * 11
    budget.expect(GUESSED, (8,), Occasion.HEADLINE)
    assert [tried(budget, clock) for _ in range(3)] == [10, 2, 1]


def test_timing_tries_what_was_compiled_however_little_time_is_left(clock):
    budget = Budget()
    budget.expect(GUESSED, (8,), Occasion.HEADLINE)
    tried(budget, clock)
    budget.spent = 99
    budget.expect(GUESSED, (8,), Occasion.TIMING)
    assert tried(budget, clock, seconds=0.01) == 10


def test_one_entrys_cut_is_not_anothers(clock):
    budget = Budget()
    budget.expect(GUESSED)
    tried(budget, clock)
    budget.expect(replace(GUESSED, entry="other"))
    assert budget.cut_short() is None


def test_triton_picks_the_best_of_those_that_it_tried(clock, monkeypatch):
    import triton
    from triton.runtime import Autotuner, OutOfResources

    from skillcat_validators.backends import triton_tuning

    for name in ("prune_configs", "_bench"):
        monkeypatch.setattr(Autotuner, name, getattr(Autotuner, name))
    context = Context(GUESSED, Path(), "sm_90", "cuda")
    triton_tuning.bound_autotuner(context)
    launched = []

    def kernel(BLOCK, **_):
        clock.now += 0.25
        if BLOCK > 40:
            raise OutOfResources(2, 1, "shared memory")
        launched.append(BLOCK)

    def do_bench(call, quantiles):
        call()
        return [launched[-1]] * 3

    kernel.run = kernel
    configs = [triton.Config({"BLOCK": block}) for block in range(48, 0, -1)]
    Autotuner(kernel, ["BLOCK"], configs, [], None, None, do_bench=do_bench).run()
    assert (launched, context.tuning.cut_short()) == ([40, 40], (9, 48))


def test_tritons_benchmark_is_brief_unless_the_code_is_declared(monkeypatch):
    from triton import testing

    from skillcat_validators.backends import triton_tuning

    monkeypatch.setattr(testing, "do_bench", lambda fn, warmup=25, rep=100: (warmup, rep))
    monkeypatch.setattr(testing, "do_bench_cudagraph", testing.do_bench_cudagraph)
    context = Context(GUESSED, Path(), "sm_90", "cuda")
    triton_tuning.bound_benchmarks(context)
    assert (testing.do_bench(None), testing.do_bench(None, 1, rep=5000)) == ((2, 10), (1, 10))
    context.tuning.expect(DECLARED)
    assert testing.do_bench(None) == (25, 100)


def test_cutile_picks_the_best_of_those_that_it_tried(clock, monkeypatch):
    import cuda.tile as ct
    from cuda.tile import tune

    from skillcat_validators.backends.cutile_tuning import bound_search

    def benchmark(stream, grid, kernel, args, *_):
        if args[0] < 3:
            raise RuntimeError("It does not fit.")
        return 100.0 - args[0]

    def grid(config):
        clock.now += 0.25
        return (1,)

    monkeypatch.setattr(tune._tune, "_benchmark", benchmark)
    monkeypatch.setattr(tune._tune, "_MAX_REPEATS", tune._tune._MAX_REPEATS)
    monkeypatch.setattr(tune, "exhaustive_search", inspect.unwrap(tune.exhaustive_search))
    bound_search(budget := Budget())

    @ct.kernel
    def nothing(size):
        pass

    found = tune.exhaustive_search(range(48), None, grid, nothing, args_fn=lambda x: (x,))
    assert (found.best.config, len(found.failures), budget.cut_short()) == (5, 3, (6, 48))
