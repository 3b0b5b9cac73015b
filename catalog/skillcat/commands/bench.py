import re
import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillcat.errors import CatalogError, UsageError
from skillcat.store.catalog import Catalog, as_id_part, find_catalog
from skillcat.terminal import complain, print_json, progress_bar, say

if TYPE_CHECKING:
    from skillcat_validators.gpu import Gpu
    from skillcat_validators.runner import Plan
    from skillcat_validators.session import Setting


class Format(StrEnum):
    text = "text"
    json = "json"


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
    force: Annotated[bool, typer.Option("--force", help="Redo what already has a run.")] = False,
    compile_only: Annotated[
        bool, typer.Option("--compile-only", help="Build the kernels with no GPU; file nothing.")
    ] = False,
    arch: Annotated[
        str | None, typer.Option(help="With --compile-only, the target. By default, sm_90.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write runs here, for `record`, instead of filing them."),
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print.")] = Format.text,
    timeout: Annotated[float, typer.Option(min=1, help="Seconds for each example.")] = 240,
    no_sandbox: Annotated[
        bool,
        typer.Option("--no-sandbox", help="Run skills' code unconfined. The run records this."),
    ] = False,
) -> None:
    """Run skills' example kernels on the GPU, check their results, and time them."""
    if sys.platform != "linux":
        raise CatalogError("bench runs only on Linux.")
    from skillcat.output import runs as text
    from skillcat.store.targets import select
    from skillcat_validators.gpu import find_gpu
    from skillcat_validators.session import Limits, Setting
    from skillcat_validators.status import FAULTS

    if arch and not compile_only:
        raise UsageError("--arch goes with --compile-only; a real run uses the GPU's own.")
    if arch and not re.fullmatch(r"sm_(?:[7-9]\d|1\d\d)[af]?", arch):
        raise UsageError(f"--arch {arch} is not an architecture such as sm_90, from sm_70 up.")
    catalog = find_catalog()
    chosen = select(catalog, names or [], every)
    gpu = None if compile_only else find_gpu()
    plans: dict[str | Path, Plan] = {}
    try:
        if gpu is None and not compile_only:
            raise CatalogError(
                "No NVIDIA GPU was found, so nothing was run or recorded. "
                "`--compile-only` needs none; `catalog doctor` says what this machine can do."
            )
        where = (gpu.arch, gpu.device) if gpu else (arch or "sm_90", "none")
        setting = Setting(*where, sandboxed=not no_sandbox, limits=Limits(seconds=timeout))
        if out:
            out.mkdir(parents=True, exist_ok=True)
        planned = _plan(catalog, chosen, setting, gpu, force)
        _run(list(planned.values()), setting, gpu)
        plans = planned
    finally:
        runs = {name: plan.run for name, plan in plans.items()}
        if output is Format.json:
            print_json({"schema": 1, "runs": list(runs.values())})

    for name, run in runs.items():
        if output is Format.text:
            text.write(run, plans[name].details)
        _keep(run, catalog if isinstance(name, str) and gpu else None, out)
    if not chosen:
        say("This catalog has no skill of its own. Name one, or pass --all.")
    statuses = {entry["status"] for run in runs.values() for entry in run["examples"]}
    if len(plans) < len(chosen) or statuses & {*FAULTS, "harness-error"}:
        raise typer.Exit(1)


def _plan(
    catalog: Catalog | None,
    chosen: list[str | Path],
    setting: "Setting",
    gpu: "Gpu | None",
    force: bool,
) -> dict[str | Path, "Plan"]:
    from skillcat.store.targets import folder_target, listed_target
    from skillcat_validators.runner import Plan

    plans = {}
    for name in chosen:
        try:
            if catalog and isinstance(name, str):
                target = listed_target(catalog, name)
            else:
                target = folder_target(Path(name))
        except CatalogError as error:
            complain(str(error))
            continue
        plans[name] = Plan(replace(target, earlier_runs=()) if force else target, setting, gpu)
    return plans


def _run(plans: list["Plan"], setting: "Setting", gpu: "Gpu | None") -> None:
    from skillcat import cache
    from skillcat_validators.runner import run_plans
    from skillcat_validators.sandbox import sandbox_problem

    total = sum(len(plan.pending) for plan in plans)
    if total and setting.sandboxed and (problem := sandbox_problem()):
        raise CatalogError(
            f"No sandbox can start: {problem}. Install bubblewrap or, only for code that you "
            "trust, pass --no-sandbox."
        )
    if not total and any(plan.examples for plan in plans):
        say("Nothing needed running. --force redoes what already has a run.")

    def remember(plan: "Plan") -> None:
        # After every example, so that an interrupted pass resumes where it stopped.
        if gpu:
            cache.remember("runs", plan.target.digest, plan.run)

    with progress_bar() as bar:
        task = bar.add_task("Running" if gpu else "Compiling", total=total)

        def finished(plan: "Plan") -> None:
            remember(plan)
            bar.advance(task)

        run_plans(plans, setting, gpu, finished)
    for plan in plans:
        remember(plan)


def _keep(run: dict[str, object], catalog: Catalog | None, out: Path | None) -> None:
    from skillcat.store import records

    if out:
        file, _ = records.write_run(out, run, f"{as_id_part(str(run['skill']))}-")
        say(f"Wrote {file}.")
    elif catalog:
        from skillcat.store.runs import RunFiler

        with catalog.locked():
            file, is_new = RunFiler(catalog).file(run, str(run["skill"]))
        if is_new:
            say(f"Filed {file}.")
