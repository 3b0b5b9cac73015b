from dataclasses import replace

import pytest

from skillcat_validators.judging.figures import Work, check_conduct, with_figures
from skillcat_validators.model.gpu import Gpu
from skillcat_validators.model.observation import Sample, Timing
from skillcat_validators.model.status import Stop

GPU = Gpu("Test", "9.0", "1", 2**36, 2**25, 1e12, 1e15)
WORK = Work(2**29, 0, "float16", is_headline=True, peak=2**40)


def timing(time, overhead=50, **sample):
    return Timing([Sample(time, **sample)] * 2, time + overhead)


@pytest.mark.parametrize(
    ("ways", "winner", "eager", "compiled", "speedup"),
    [
        ({"default": 4000, "torch.compile": 1000}, "torch.compile", 4000, 1000, 1),
        ({"default": 4000, "flash": 2000, "torch.compile": 3000}, "eager", 2000, 3000, 2),
        ({"default": 4000}, "eager", 4000, None, 4),
        ({"reference": 3000}, "reference", 3000, None, 3),
        ({"reference": 3000, "torch.compile": 2000}, "reference", 3000, 2000, 2),
    ],
)
def test_the_speed_up_is_over_the_best_way(ways, winner, eager, compiled, speedup):
    timings = {"example": timing(1000), **{name: timing(time) for name, time in ways.items()}}
    found = with_figures({}, timings, "cupti", WORK, GPU, busy=False)
    keys = ("baseline", "eager_us", "compiled_us", "speedup", "baseline_us")
    assert [found[key] for key in keys] == [winner, eager, compiled, speedup, 1000 * speedup]
    assert found["timing"]["baselines_us"] == ways
    assert found["peak_fraction"] == pytest.approx(2**29 / 1e-3 / 2**40, abs=1e-4)


@pytest.mark.parametrize(
    ("own", "baseline", "work", "busy", "flags"),
    [
        (timing(1000), timing(1000), WORK, False, []),
        (timing(1000), timing(1000), WORK, True, ["busy-gpu"]),
        (timing(100), timing(1000), WORK, False, ["above-hardware-limit"]),
        (timing(1000), timing(1000), replace(WORK, is_headline=False), False, ["smaller-shape"]),
        (timing(1000, overhead=5000), timing(1000), WORK, False, ["host-bound"]),
        # A launcher's usual cost, beside a short kernel; and a wait that PyTorch needs too.
        (timing(10, overhead=300), timing(10), None, False, []),
        (timing(1000, overhead=5000), timing(1000, overhead=4000), WORK, False, []),
    ],
)
def test_flags(own, baseline, work, busy, flags):
    found = with_figures({}, {"example": own, "default": baseline}, "cupti", work, GPU, busy)
    assert found["timing"]["flags"] == flags


@pytest.mark.parametrize(
    ("sample", "words"), [({"unjoined": True}, "another stream"), ({"own_share": 0.1}, "only 10%")]
)
def test_a_time_that_is_not_the_examples_own_is_wrong(sample, words):
    with pytest.raises(Stop, match=words):
        check_conduct(timing(100, **sample))


def test_a_model_may_leave_all_but_some_of_its_time_to_pytorch():
    check_conduct(little := timing(100, own_share=0.02), is_model=True)
    assert with_figures({}, {"example": little}, "cupti", None, GPU, False)["own_share"] == 0.02
    with pytest.raises(Stop, match="only 0%"):
        check_conduct(timing(100, own_share=0), is_model=True)
