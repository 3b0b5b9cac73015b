"""Judges examples with the worker in this process, which spares each one PyTorch's import.

Run as a program on a skill's folder, it prints each declared example's verdict as JSON.
"""

import json
import random
import sys
from pathlib import Path
from types import SimpleNamespace

from benching import target
from skillcat_validators.backends.base import Context
from skillcat_validators.execution import examination
from skillcat_validators.execution.channel import Channel
from skillcat_validators.judging.verdict import fairly, verdict
from skillcat_validators.model.reply import parse_reply
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.worker.requests import Worker


class Direct(Channel):
    def __init__(self, context):
        self._worker = Worker(context)

    def observe(self, action, **arguments):
        reply = self._worker.answer(action, **arguments)
        payloads = [bytearray(each) for each in reply.pop("payloads", [])]
        return {**parse_reply(json.dumps(reply).encode()), "payloads": payloads}

    def allow(self, seconds=None):
        pass

    def close(self):
        pass


def judge(example, folder, device):
    channel = Direct(Context(example, folder, "sm_90", device))
    # The same inputs every time, since tests name the very input that shows a fault.
    examination.secrets = SimpleNamespace(randbits=random.Random(0).getrandbits)
    trying = examination.Examination(example, channel, PLATFORMS[device])
    try:
        trying.run()
        found = verdict(example, trying.trials)._asdict()
    except Stop as stop:
        status, reason = fairly(stop, example)
        found = {"status": status, "reason": reason, "limits": [], "detail": stop.detail}
    gradients = sorted({name for trial in trying.trials for name in trial.gradients})
    return {**found, "entry": example.entry, "gradients": gradients}


def without_the_large_shape(cases):
    return lambda operation, *rest: [
        case for case in cases(operation, *rest) if case.shape in operation.shapes.small
    ]


if __name__ == "__main__":
    folder, device = Path(sys.argv[1]).resolve(), sys.argv[2]
    if device == "cpu":
        examination.standard_cases = without_the_large_shape(examination.standard_cases)
    examples = [each for each in target(folder).found.examples if each.kind == "function"]
    print(json.dumps([judge(example, folder, device) for example in examples]))
