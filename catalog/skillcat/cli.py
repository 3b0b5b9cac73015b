"""The `catalog` command."""

import gc
import io
import sys
from typing import Annotated

import typer

from skillcat import __version__
from skillcat.commands import add, bench, build, doctor, init, record, serve, sync, validate
from skillcat.errors import CatalogError
from skillcat.terminal import complain

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    validate.validate,
    bench.bench,
    doctor.doctor,
    init.init,
    add.add,
    sync.sync,
    record.record,
    build.build,
    serve.serve,
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"catalog {__version__}")
        raise typer.Exit


@app.callback()
def catalog(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Agent Skills for GPU kernels, with evidence: what a skill can do to your machine, and whether
    its kernels are right and fast.

    Exit status: 0 fine, 1 something checked failed, 2 wrong usage.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Reports pile up and live to the end; the default would search them for cycles again and again.
    gc.set_threshold(100_000)
    try:
        app(prog_name="catalog")
    except CatalogError as error:
        complain(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        complain(f"{error.filename or 'A file operation failed'}: {error.strerror or error}.")
        sys.exit(1)
