"""Makes single-edit mutants of our skills' kernels, and counts those that are caught. Needs a GPU.

python benchmarks/mutants.py [--count 240] [--seed 0] [--only PATTERN] [--list]

Each mutant meets the judge as `catalog bench` runs it, but untimed, and then a plain `allclose`.
One that the judge passes is compared with its original on other shapes, and is printed to be read.
"""

import argparse
import multiprocessing
import os
import random
import re
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

import mutant_checks
from mutations import Edit, edits

from skillcat_validators.backends import BACKENDS
from skillcat_validators.discovery import discover
from skillcat_validators.discovery.kernels_file import read_declarations
from skillcat_validators.execution.baselines import Baselines
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.check import check
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.model.example import Example
from skillcat_validators.model.job import Limits
from skillcat_validators.model.status import FAULTS
from skillcat_validators.platforms.nvidia import PLATFORM
from skillcat_validators.platforms.nvidia.driver import find_gpu

SKILLS = Path(__file__).parents[1] / "skills"
KINDS = ("operator", "bound", "mask", "constant", "barrier")
SECONDS = 75
# Results further apart than this many roundings differ by more than the order of a sum.
ROUNDINGS = 8


@dataclass(frozen=True)
class Mutant:
    skill: Path
    original: Example
    edit: Edit

    def __str__(self):
        edit = self.edit.described((self.skill / self.edit.file).read_bytes())
        return f"{self.skill.name} {self.original.entry}: {edit}"

    def write(self, folder):
        shutil.copytree(self.skill, folder)
        file, snippet = folder / self.edit.file, self.original.snippet
        file.write_bytes(self.edit.applied(file.read_bytes()))
        code = (folder / snippet.file).read_text(encoding="utf-8")
        return replace(self.original, snippet=replace(snippet, code=code))


def every_mutant(skills):
    """Each edit once, behind the last entry that reaches it, in that entry's first dtype."""
    found = {}
    for file in sorted(skills.glob("*/kernels.yaml")):
        skill = file.parent
        paths = sorted(path for path in skill.glob("examples/*") if path.is_file())
        sources = {path.relative_to(skill).as_posix(): path.read_bytes() for path in paths}
        for example in discover(skill, list(sources), "", read_declarations(file)).examples:
            installed = all(BACKENDS[example.backend].toolchain().values())
            if installed and example.declared.dtypes[:1] == (example.dtype,):
                for edit in edits(sources, example.snippet.file, example.entry):
                    found[skill, edit] = Mutant(skill, example, edit)
    return list(found.values())


def chosen(skills, count, seed):
    """The kinds take turns, so that the rare ones are all there."""
    mutants = every_mutant(skills)
    random.Random(seed).shuffle(mutants)
    kinds = [[mutant for mutant in mutants if mutant.edit.kind == kind] for kind in KINDS]
    return [mutant for turn in zip_longest(*kinds) for mutant in turn if mutant][:count]


def apart(function, *arguments):
    """Its answer, or None if its process failed or hung."""
    context = multiprocessing.get_context("forkserver")
    ours, theirs = context.Pipe()
    process = context.Process(target=mutant_checks.answer, args=(theirs, function, *arguments))
    process.start()
    theirs.close()
    try:
        return ours.recv() if ours.poll(SECONDS / 2) else None
    except EOFError:
        return None
    finally:
        process.kill()
        process.join()


def trial(mutant, bench):
    """What became of it, and whether `allclose` caught it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, arch = Path(scratch, "skill"), bench.setting.arch
        example = mutant.write(folder)
        [entry] = (each.entry for each in check(example, folder, bench))
        status, note = entry["status"], entry["reason"]
        if status not in (*FAULTS, "verified") or status == "compile-error":
            fate, plain = "no mutant", False
        else:
            fate = "caught"
            plain = not apart(mutant_checks.passes_allclose, example, folder, arch)
        if status == "verified":
            found = apart(
                mutant_checks.difference, example, folder, mutant.original, mutant.skill, arch
            )
            roundings, where = found or (float("inf"), "it failed or hung")
            fate = "survived" if roundings > ROUNDINGS or plain else "harmless"
            note = (
                f"{roundings:.2g} roundings from the original ({where})"
                if roundings
                else "identical"
            )
            note = " ".join([note, *entry["limits"]])
    print(
        f"{fate:<9} {'allclose fails' if plain else '':<14} {mutant} | {status}: {note}", flush=True
    )
    return fate, plain


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--count", type=int, default=240)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--list", action="store_true", help="print the mutants, and run none")
    parser.add_argument("--only", default="", help="of those chosen, the ones that match this")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        mutants = chosen(shutil.copytree(SKILLS, Path(scratch, "skills")), given.count, given.seed)
        mutants = [mutant for mutant in mutants if re.search(given.only, str(mutant))]
        print(*mutants, sep="\n") if given.list else measure(mutants)


def measure(mutants):
    multiprocessing.set_forkserver_preload(["torch", "triton", "mutant_checks"])
    gpu, cores = find_gpu(), len(os.sched_getaffinity(0))
    limits, gate = Limits(seconds=SECONDS), Gate(cores)
    setting = WorkerConfig(gpu.arch, "cuda", True, limits, PLATFORM.device_files(gpu))
    bench = Bench(setting, gate, None, Baselines("cuda", gate, 0))
    originals = {(m.skill, m.original.entry): m for m in mutants}.values()
    with ThreadPoolExecutor(cores) as pool:
        # If it failed an original, `allclose` would be credited with all of that one's mutants.
        check_original = mutant_checks.passes_allclose
        sound = [
            pool.submit(apart, check_original, m.original, m.skill, gpu.arch) for m in originals
        ]
        results = list(pool.map(lambda mutant: trial(mutant, bench), mutants))
    for mutant, passed in zip(originals, sound, strict=True):
        if not passed.result():
            print(f"allclose fails {mutant.original.entry} of {mutant.skill.name} unedited.")

    fates = Counter(fate for fate, _ in results)
    print(f"\n{gpu.name}: {len(mutants)} mutants. {fates['no mutant']} do not build or cannot run,")
    print(f"and {fates['harmless']} change no result.\n")
    print(
        "| Edit | Change a result | Caught by skillcat | Caught by `allclose` |\n|---|--:|--:|--:|"
    )
    for kind in (*KINDS, None):
        rows = [
            (fate == "caught", plain)
            for mutant, (fate, plain) in zip(mutants, results, strict=True)
            if kind in (None, mutant.edit.kind) and fate in ("caught", "survived")
        ]
        shares = (
            f"{sum(column)} ({sum(column) / len(rows):.1%})" for column in zip(*rows, strict=True)
        )
        print(f"| {(kind or 'all').capitalize()} | {len(rows)} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
