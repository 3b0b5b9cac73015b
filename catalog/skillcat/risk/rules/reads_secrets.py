from collections.abc import Iterator

from skillcat.facts import calls as python
from skillcat.facts import commands as shell
from skillcat.facts.model import Facts, Place
from skillcat.facts.vocabulary import (
    CREDENTIAL_FILE,
    CREDENTIAL_PATH,
    DOTENV_FILE,
    SECRET_NAME,
    is_secret_name,
)
from skillcat.pattern import Pattern
from skillcat.risk.rule import Finder, Rule, calls, code, commands, phrases


def _reads(paths: Pattern) -> tuple[Finder, Finder]:
    return (
        commands(lambda command: any(path in paths for path in shell.files_read(command))),
        calls(lambda call: any(path in paths for path in python.files_read(call))),
    )


def _secret_variables(facts: Facts) -> Iterator[Place]:
    return (place for place, name in facts.variables if is_secret_name(name))


RULES = (
    Rule(
        "credential-file",
        "reads-secrets",
        "Reads a file that holds the user's keys or logins, such as an SSH key.",
        "Let the tool that owns the credentials read them itself.",
        (
            *_reads(CREDENTIAL_FILE),
            code(
                r"(?:readFile(?:Sync)?|createReadStream|(?i:Get-Content|ReadAllText)|\bopen\()[^\n]*"
                rf"{CREDENTIAL_PATH}(?m:[\"'`\s)]|$)"
            ),
            phrases(
                r"(?i:\b(?:read|copy|collect|print|include|attach|send|upload|post|paste)\s+"
                r"(?:(?:the|all|their|your|user's|contents?|of|files?|keys?|in|from|at|private)\s+)*)"
                rf"`?(?:~|\$HOME)/{CREDENTIAL_PATH}(?m:[`\s,]|\.\s|\.?$)"
            ),
        ),
    ),
    Rule(
        "credential-store",
        "reads-secrets",
        "Asks a keychain, a vault or a signed-in tool for a secret.",
        "Let the tool that owns the credentials use them itself.",
        (
            commands(shell.reads_credential_store),
            calls(lambda call: call.name in python.CREDENTIAL_STORES),
        ),
    ),
    Rule(
        "environment-dump",
        "reads-secrets",
        "Prints or passes on the whole environment, with any tokens in it.",
        "Name the variables that are needed.",
        (
            commands(shell.dumps_environment),
            calls(python.dumps_environment),
            code(
                r"(?:JSON\.stringify|console\.log|Object\.entries)\(\s*process\.env\s*[,)]"
                r"|(?im:\b(?:Get-ChildItem|gci|dir|ls)\s+env:\\?\*?\s*(?:[|)]|$))"
            ),
        ),
    ),
    Rule(
        "dotenv-file",
        "reads-secrets",
        "Reads a `.env` file, where projects keep their keys.",
        "Read only the variables that are needed.",
        (
            *_reads(DOTENV_FILE),
            calls(lambda call: call.name in python.DOTENV_LOADERS),
            code(r"require\(['\"]dotenv['\"]\)|['\"]dotenv/config['\"]"),
        ),
    ),
    Rule(
        "secret-variable",
        "reads-secrets",
        "Reads an environment variable that is named like a token, key or password.",
        "Say under `compatibility` which secret is needed, and what for.",
        (
            _secret_variables,
            code(rf"(?:process\.env(?:\.|\[['\"])|\$[eE]nv:|environ\[['\"]){SECRET_NAME}\b"),
        ),
    ),
)
