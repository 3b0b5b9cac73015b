"""The arguments that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    text = "text"
    json = "json"


class Device(StrEnum):
    cuda = "cuda"
    cpu = "cpu"


Id = Annotated[
    str, typer.Argument(metavar="ID", help="OWNER/NAME, or a NAME that only one skill has.")
]
Site = Annotated[
    str | None,
    typer.Option("--site", metavar="URL", help="A published catalog, in place of a local one."),
]
OtherSite = Annotated[
    str | None,
    typer.Option(
        "--site", metavar="URL", help="A published catalog, in place of the one each came from."
    ),
]
Output = Annotated[Format, typer.Option("--format", help="How to print.")]
Project = Annotated[
    bool, typer.Option("--project", help="In this project's .agents/skills, not the home folder's.")
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask, whatever the risk.")]
Force = Annotated[
    bool, typer.Option("--force", help="If you edited the skill, move your copy aside and go on.")
]
Seed = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help="Draw the same inputs as a failure that names this seed."
    ),
]
Timeout = Annotated[float, typer.Option(min=1, help="The time limit for each example, in seconds.")]
NoSandbox = Annotated[
    bool, typer.Option("--no-sandbox", help="Run the code unconfined. The run records this.")
]
# So that one --site can be given to every command.
UnusedSite = Annotated[str | None, typer.Option("--site", hidden=True)]
