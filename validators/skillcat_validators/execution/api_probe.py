"""Reads dotted names as JSON, and answers with those that the installed packages lack.

It is a process of its own, since importing a kernel library is slow and may crash.
"""

import importlib
import json
import os
import sys
from enum import EnumType
from types import ModuleType


def first_absent(package: str, dotted: str) -> str | None:
    """The name as far as its first part that does not exist."""
    value: object = importlib.import_module(package)
    path = package
    for part in dotted.removeprefix(package).split(".")[1:]:
        # Other objects may gain attributes as they are used. `__main__` would run a program.
        if not isinstance(value, (ModuleType, EnumType)) or part.startswith("__"):
            return None
        path = f"{path}.{part}"
        if hasattr(value, part):
            value = getattr(value, part)
        elif isinstance(value, EnumType):
            return path
        else:
            module = f"{value.__name__}.{part}"
            try:
                value = importlib.import_module(module)
            except (Exception, SystemExit) as error:
                # A module that fails for another reason does exist.
                absent = isinstance(error, ModuleNotFoundError) and error.name == module
                return path if absent else None
    return None


def main() -> None:
    package, names = json.load(sys.stdin)
    # The answer moves aside, since the libraries print as they load.
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(2, 1)
        json.dump({name: part for name in names if (part := first_absent(package, name))}, answer)
    os._exit(0)


if __name__ == "__main__":
    main()
