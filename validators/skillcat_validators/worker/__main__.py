"""Answers requests on standard input and output.

Requests are pickles, since they come from the catalog. A reply is a line of JSON, and then the
bytes of its tensors.
"""

import contextlib
import gc
import json
import os
import pickle
import resource

from skillcat_validators.worker.requests import Worker


def main() -> None:
    # The channel moves aside, so that nothing the example prints or reads can touch it.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    # Collections take a fifth of the time of importing PyTorch, and find nothing to free.
    gc.disable()
    worker = Worker(pickle.load(requests))
    gc.freeze()
    gc.enable()
    with contextlib.suppress(EOFError):
        while True:
            action, arguments = pickle.load(requests)
            reply = worker.answer(action, **arguments)
            payloads = reply.pop("payloads", [])
            replies.write(json.dumps({**reply, "payloads": list(map(len, payloads))}).encode())
            replies.writelines([b"\n", *payloads])
            replies.flush()
    # Threads and exit handlers that the example left must not keep the process alive.
    os._exit(0)


main()
