"""The ways to install a skill, in the order in which its page offers them."""

from typing import NamedTuple

from skillcat_site.documents.skill import Method, SkillDocument


class Installers(NamedTuple):
    # Each is a short line for a tool that the reader has. The first names the version itself.
    lines: list[Method]
    # Each needs no tool of its own.
    scripts: list[Method]


def installers(skill: SkillDocument) -> Installers:
    methods, commit = skill["install"]["methods"], skill["source"].get("commit")

    def names_version(method: Method) -> bool:
        return method["id"] == "catalog" or bool(commit and commit in method["command"])

    # Of those, gh comes last, since it rewrites SKILL.md.
    lines = [method for method in methods if "script" not in method]
    lines.sort(key=lambda method: (not names_version(method), method["id"] == "gh"))
    return Installers(lines, [method for method in methods if "script" in method])
