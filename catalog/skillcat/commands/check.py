import signal
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import print_json, say
from skillcat.commands.options import Device, Format, NoSandbox, Output, Seed, Timeout

if TYPE_CHECKING:
    from skillcat.check.checker import Checker
    from skillcat.check.request import Request


def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE[:ENTRY]",
            help="A .py or .cu file and, if it has several, the function or class to check.",
        ),
    ],
    workload: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The standard operation that it must compute."),
    ] = None,
    reference: Annotated[
        str | None,
        typer.Option(
            metavar="FILE[:ENTRY]",
            help="A PyTorch function, or a problem in KernelBench's format, that it must match.",
        ),
    ] = None,
    backward: Annotated[
        bool, typer.Option("--backward", help="Check every gradient, and time the backward pass.")
    ] = False,
    device: Annotated[
        Device, typer.Option(help="With cpu, Triton's interpreter runs it, and nothing is timed.")
    ] = Device.cuda,
    dtypes: Annotated[
        list[str] | None,
        typer.Option("--dtype", metavar="D", help="Only in this dtype. It can be repeated."),
    ] = None,
    shapes: Annotated[
        list[str] | None,
        typer.Option(
            "--shape", metavar="S", help="Only at this shape, as in 64x1024. It can be repeated."
        ),
    ] = None,
    seed: Seed = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Check again after each save, until Ctrl-C.")
    ] = False,
    output: Output = Format.text,
    timeout: Timeout = 240,
    no_sandbox: NoSandbox = False,
) -> None:
    """Check that a kernel of your own is right, and time it.

    Exit status: 0 right, 1 wrong, 2 the file or the command needs mending, 3 no verdict.
    """
    if sys.platform != "linux":
        raise CatalogError("check runs only on Linux.")
    from skillcat.check import request as asked
    from skillcat.check.checker import Checker
    from skillcat_validators.model.job import Confinement, Limits

    if workload and reference:
        raise UsageError("--workload and --reference each say what it computes. Pass only one.")
    workload = asked.workload_id(workload) if workload else None
    calls = (asked.shapes_of_a_call(each, workload, bool(reference)) for each in shapes or ())
    request = asked.Request(
        asked.named(file),
        workload,
        asked.named(reference, (".py",)) if reference else None,
        backward,
        tuple(dict.fromkeys(asked.dtype_name(each, workload) for each in dtypes or ())),
        tuple(dict.fromkeys(calls)),
        seed,
        on_cpu=device is Device.cpu,
        sandboxed=not no_sandbox,
    )
    # So that its workers and their files are cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with Checker(request, Confinement(request.sandboxed, Limits(timeout)), watch) as checker:
            status = _check_once(checker, request, output)
            while watch:
                say("Saved again." if status is None else "Waiting for a save. Ctrl-C ends this.")
                checker.wait_for_save()
                say("")
                status = _check_once(checker, request, output)
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    raise typer.Exit(status or 0)


def _check_once(checker: "Checker", request: "Request", output: Format) -> int | None:
    from skillcat.bench.bench_pass import as_json
    from skillcat.commands.output.checks import Report

    report = Report(request, is_brief=output is Format.json)
    if not (outcome := checker.check(report.so_far)):
        return None
    if output is Format.json:
        print_json(as_json([outcome.finished]) | {"seconds": outcome.seconds})
        sys.stdout.flush()
    else:
        report.finish(outcome.finished)
    return outcome.exit_status
