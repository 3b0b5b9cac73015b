import math
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import complain, count, print_json, say, warn
from skillcat.commands.options import Device, Format, NoSandbox, Output, Seed, Timeout
from skillcat.store.catalog import find_catalog

if TYPE_CHECKING:
    from skillcat.bench.bench_pass import Finished, Pass

_MOST_SECONDS = 1_000_000


def bench(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID|PATH]...",
            help="Listed skills, or folders of skills. With none, the catalog's own skills.",
            show_default=False,
        ),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Every listed skill, third-party ones too.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Also run the examples that already have a result.")
    ] = False,
    only: Annotated[
        str | None,
        typer.Option(
            metavar="SOURCE", help="Run only the example at FILE or FILE:LINE. No run is filed."
        ),
    ] = None,
    seed: Seed = None,
    compile_only: Annotated[
        bool,
        typer.Option(
            "--compile-only", help="Only compile the kernels, which needs no GPU. No run is filed."
        ),
    ] = False,
    device: Annotated[
        Device,
        typer.Option(
            help="With cpu, check Triton examples in Triton's interpreter. No run is filed."
        ),
    ] = Device.cuda,
    arch: Annotated[
        str | None, typer.Option(help="With --compile-only, the target. By default, sm_90.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write runs here, for `record`, instead of filing them."),
    ] = None,
    output: Output = Format.text,
    timeout: Timeout = 240,
    skill_limit: Annotated[
        int,
        typer.Option(
            min=0,
            max=_MOST_SECONDS,
            metavar="SECONDS",
            help="The time limit for one skill, added up over its examples, or 0 for none.",
        ),
    ] = 1800,
    deadline: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=_MOST_SECONDS,
            metavar="SECONDS",
            help="End the whole pass after this long, and keep what it has found.",
        ),
    ] = None,
    no_sandbox: NoSandbox = False,
    ray: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Run on a Ray cluster: auto, HOST:PORT or ray://HOST:PORT."
        ),
    ] = None,
    accelerators: Annotated[
        list[str] | None,
        typer.Option(
            "--accelerator", metavar="TYPE", help="With --ray, only GPUs of this type, as in H100."
        ),
    ] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression", help="Exit 1 if a kernel is slower than before on its GPU."
        ),
    ] = False,
) -> None:
    """Run skills' example kernels on every GPU, check their results, and time them."""
    if sys.platform != "linux":
        raise CatalogError("bench runs only on Linux.")
    from skillcat_validators.execution.schedule import Allowance

    # The deadline counts from here, since imports and reading the skills take their time too.
    allowance = Allowance(skill_limit or math.inf, deadline or math.inf)

    from skillcat.bench.bench_pass import Pass
    from skillcat.bench.connect import open_fleet
    from skillcat.bench.targets import select
    from skillcat_validators.execution.survey import DEFAULT_ARCH
    from skillcat_validators.model.job import Confinement, Limits
    from skillcat_validators.model.status import FAULTS

    if arch and not compile_only:
        raise UsageError("--arch goes with --compile-only; a real run uses the GPU's own.")
    if arch and not re.fullmatch(r"sm_(?:[7-9]\d|1\d\d)[af]?", arch):
        raise UsageError(f"--arch {arch} is not an architecture such as sm_90, from sm_70 up.")
    if accelerators and ray is None:
        raise UsageError(
            "--accelerator goes with --ray. To choose a local GPU, set CUDA_VISIBLE_DEVICES."
        )
    if seed is not None and not only:
        raise UsageError("--seed goes with --only. A run that is kept draws its own inputs.")
    if only and out:
        raise UsageError("--only makes a partial run, so it cannot go with --out.")
    on_cpu = device is Device.cpu
    if on_cpu and (compile_only or ray):
        flag = "--compile-only" if compile_only else "--ray"
        raise UsageError(f"--device cpu runs kernels on this machine, so it cannot go with {flag}.")
    if (compile_only or on_cpu) and (accelerators or fail_on_regression):
        flag = "--accelerator" if accelerators else "--fail-on-regression"
        other = "--device cpu" if on_cpu else "--compile-only"
        raise UsageError(f"{flag} needs a GPU, so it cannot go with {other}.")
    catalog = find_catalog()
    chosen = select(catalog, names or [], every)
    confinement = Confinement(not no_sandbox, Limits(seconds=timeout))
    without_gpu = (arch or DEFAULT_ARCH) if compile_only else "cpu" if on_cpu else None
    work, keeps_nothing = Pass(catalog, out, only, seed), bool(without_gpu or only)
    try:
        try:
            with open_fleet(confinement, without_gpu, ray, accelerators or []) as fleet:
                if out:
                    out.mkdir(parents=True, exist_ok=True)
                work.plan(chosen, fleet, sandboxed=confinement.sandboxed, force=force)
                work.run(fleet, allowance)
        finally:
            _print(work.finished, output, only)
    except KeyboardInterrupt:
        say(f"Interrupted. {_what_is_left(work, keeps_nothing, force)}")
        raise typer.Exit(130) from None

    if not chosen:
        own = "This catalog has no skill of its own. Name one, or pass --all."
        say("This catalog has no skill to run." if every else own)
    if work.examples_left and not work.reached_deadline:
        complain(_what_is_left(work, keeps_nothing, force))
    elif advice := _how_to_go_on(work, keeps_nothing, force):
        say(advice)
    regressions = sum(change.regression for each in work.finished for change in each.changes)
    if regressions:
        (complain if fail_on_regression else warn)(f"{count(regressions, 'regression')} in speed.")
    statuses = {entry["status"] for each in work.finished for entry in each.run["examples"]}
    incomplete = work.troubled or fleet.troubled
    if incomplete or statuses & {*FAULTS, "harness-error"} or (regressions and fail_on_regression):
        raise typer.Exit(1)


def _print(finished: list["Finished"], output: Format, only: str | None) -> None:
    from skillcat.bench.bench_pass import as_json
    from skillcat.commands.output import runs as text

    if output is Format.json:
        print_json(as_json(finished) | {"only": only} if only else as_json(finished))
        return
    for each in finished:
        text.write(each.run, each.details, each.changes, each.headings)
    if only and finished:
        say(f"Only {only} was run, so this is no verdict on the whole skill, and was not kept.")


def _what_is_left(work: "Pass", keeps_nothing: bool, force: bool) -> str:
    left = f"{count(work.examples_left, 'example')} did not finish. " if work.examples_left else ""
    if keeps_nothing:
        return f"{left}Run the command again to do them all."
    resume = "" if force else " Run the command again to do the rest."
    return f"{left}What had finished is kept.{resume}"


def _how_to_go_on(work: "Pass", keeps_nothing: bool, force: bool) -> str | None:
    """Where a time limit has left something out."""
    entries = (entry for each in work.finished for entry in each.run["examples"])
    if not (work.reached_deadline or any(entry.get("left_out") for entry in entries)):
        return None
    unmade = f"The deadline left {count(work.runs_left, 'skill')} with no new run. "
    flag = "--deadline" if work.reached_deadline else "--skill-limit"
    again = f"run the command again{' without --force' * force}"
    advice = f"To check what was left out, {f'raise {flag}' if keeps_nothing else again}."
    return unmade * bool(work.runs_left) + advice
