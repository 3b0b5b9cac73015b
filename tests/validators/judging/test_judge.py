"""An input that PyTorch cannot handle either is held against no one."""

import math
from dataclasses import replace

import pytest
from torch.nn.functional import pad

from skillcat_kernels import WORKLOADS
from skillcat_kernels.inputs import draw_inputs
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.judging.judge import against_workload
from skillcat_validators.judging.verdict import Outcome, Trial, typical_error, verdict
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.status import Stop

EXAMPLE = Example(Snippet("k.py", "python", ""), "triton", "function", "f", "softmax", "float32")


def overflowing(x):
    return x.exp() / x.exp().sum(-1, keepdim=True)


@pytest.mark.parametrize(("pytorch", "outcome"), [(None, "FAILED"), (overflowing, "EXCUSED")])
def test_a_miss_counts_only_where_pytorch_does_better(monkeypatch, pytorch, outcome):
    softmax = WORKLOADS["softmax"]
    altered = replace(softmax, define=lambda dtype: replace(softmax.define(dtype), eager=pytorch))
    monkeypatch.setitem(WORKLOADS, "softmax", altered)
    operation, case = EXAMPLE.operation(), Case((8, 200), "large scores")
    [x] = draw_inputs(operation.signature, case.shape, "cpu", 0, operation.kind(case.kind))
    seen = Observation({"out": overflowing(x)}, None, {"x": fingerprint(x)}, launches=1)
    assert against_workload(EXAMPLE, case, seen, "cpu").outcome is Outcome[outcome]


def in_base_two(x):
    scaled = x * math.log2(math.e)
    powers = (scaled - scaled.amax(-1, keepdim=True)).exp2()
    return powers / powers.sum(-1, keepdim=True)


def through_its_logarithm(x):
    return (x - x.logsumexp(-1, keepdim=True)).exp()


def padded_with(value):
    return lambda x: pad(x, (0, 56), value=value).softmax(-1)[:, :-56]


@pytest.mark.parametrize(
    ("kernel", "outcome"),
    [
        (in_base_two, "HELD"),
        (through_its_logarithm, "HELD"),
        (padded_with(-1e9), "HELD"),
        (padded_with(-1e4), "FAILED"),
    ],
)
def test_wholly_masked_rows_expose_a_small_infinity_and_no_right_kernel(kernel, outcome):
    operation = EXAMPLE.operation()
    for seed in range(5):
        case = Case((8, 200), "wholly masked rows", seed=seed)
        [x] = draw_inputs(operation.signature, case.shape, "cpu", seed, operation.kind(case.kind))
        seen = Observation({"out": kernel(x)}, None, {"x": fingerprint(x)}, launches=1)
        assert against_workload(EXAMPLE, case, seen, "cpu").outcome is Outcome[outcome]


def test_a_loss_may_add_its_terms_in_turn_though_they_are_all_alike():
    example, case = replace(EXAMPLE, workload="cross_entropy"), Case((70, 50257), "ties")
    operation = example.operation()
    x, target = draw_inputs(operation.signature, case.shape, "cpu", 0, operation.kind(case.kind))
    top = x.amax(-1, keepdim=True)
    total = x.new_tensor((x - top).exp().numpy().cumsum(-1)[:, -1:])
    loss = (total.log() + top - x.gather(1, target[:, None]))[:, 0]
    prints = {"logits": fingerprint(x), "target": fingerprint(target)}
    seen = Observation({"out": loss}, None, prints, launches=1)
    assert against_workload(example, case, seen, "cpu").outcome is Outcome.HELD


def trial(shape, outcome, kind="ordinary values", stop=None):
    return Trial(Case(shape, kind), shape, Outcome[outcome], stop, launched=True)


HELD = [trial((1,), "HELD"), trial((2,), "HELD")]
TOO_SMALL = Stop("needs-hardware", "It needs more shared memory.")


def test_an_excused_input_is_named_and_is_no_evidence():
    found = verdict(EXAMPLE, [*HELD, trial((2,), "EXCUSED", "ties")])
    assert found.reason == "Matched the reference on 2 shapes."
    assert found.limits[0].startswith("PyTorch misses the tolerance on ties too")
    with pytest.raises(Stop, match="PyTorch itself"):
        verdict(EXAMPLE, [trial((1,), "EXCUSED"), trial((1,), "HELD", "ties")])


def test_a_shape_that_the_machine_cannot_run_is_no_fault():
    found = verdict(EXAMPLE, [*HELD, trial((3,), "UNJUDGED", stop=TOO_SMALL)])
    assert found.status == "verified"
    assert found.limits == ["It was not judged on shape [3]. It needs more shared memory."]
    with pytest.raises(Stop) as raised:
        verdict(EXAMPLE, [HELD[0], trial((3,), "UNJUDGED", stop=TOO_SMALL)])
    assert raised.value.status == "needs-hardware"


def test_the_error_that_is_shown_is_that_on_ordinary_values():
    trials = [replace(HELD[0], error=0.0012345), replace(trial((2,), "HELD", "spikes"), error=1.0)]
    assert typical_error(trials) == 0.00123
