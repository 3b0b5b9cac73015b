"""The `catalog` command."""

import errno
import gc
import io
import sys
from typing import Annotated

import typer

from skillcat import __version__
from skillcat.base.errors import CatalogError
from skillcat.base.terminal import complain, say
from skillcat.commands import (
    add,
    bench,
    build,
    check,
    doctor,
    init,
    install,
    list,
    new,
    record,
    search,
    serve,
    show,
    sync,
    uninstall,
    update,
    validate,
    verify,
)

_REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "No record was harmed. Free some space, and run the command again.",
    errno.EROFS: "Work in a copy that you can write to.",
    errno.EACCES: "Check who owns it, and its permissions.",
}

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for panel, commands in {
    "Check a kernel": (check.check,),
    "Use skills": (
        search.search,
        show.show,
        install.install,
        list.list,
        verify.verify,
        update.update,
        uninstall.uninstall,
    ),
    "Write a skill": (new.new, validate.validate, bench.bench, doctor.doctor),
    "Keep a catalog": (init.init, add.add, sync.sync, record.record, build.build, serve.serve),
}.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)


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

    Exit status: 0 fine, 1 something checked failed, 2 wrong usage, 130 interrupted.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Reports pile up and live to the end; the default would search them for cycles again and again.
    gc.set_threshold(100_000, 100)
    try:
        app(prog_name="catalog")
    except SystemExit as ending:
        # Typer turns Ctrl+C into status 130, and says nothing.
        if ending.__context__ and isinstance(ending.__context__.__cause__, KeyboardInterrupt):
            say("Interrupted. What was finished is kept; run the command again for the rest.")
        raise
    except CatalogError as error:
        complain(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        cause = f"{error.filename or 'A file operation failed'}: {error.strerror or error}."
        complain(f"{cause} {_REMEDIES.get(error.errno, '')}".rstrip())
        sys.exit(1)
