"""Checks of a skill's metadata and files. Each is one function with an id, a reason and a fix."""

from skillcat.checks import fields, files, kernels, links
from skillcat.checks.unit import UNITS
from skillcat.diagnostics import Diagnostic
from skillcat.facts.model import Facts
from skillcat.skill.model import Skill

__all__ = ["fields", "files", "kernels", "links", "run_checks"]


def run_checks(skill: Skill, facts: Facts) -> list[Diagnostic]:
    return [diagnostic for unit in UNITS for diagnostic in unit.run(skill, facts)]
