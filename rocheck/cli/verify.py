"""`rocheck verify`: check every claim of a spec."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rocheck.base.errors import InputError
from rocheck.cli.command import Output, add_executor, add_seed
from rocheck.cli.progress import status_line

if TYPE_CHECKING:
    from rocheck.language.parsing import Source
    from rocheck.proof.verification import Verification

_POOL_FROM = 16
"""Fewer claims are done before a pool of processes would have started."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "specs", metavar="SPEC", nargs="*", type=Path, help="spec files, or folders of them"
    )
    parser.add_argument(
        "--only", metavar="GLOB", action="append", default=[], help="only claims whose id matches"
    )
    parser.add_argument(
        "--explain",
        action="store_true",
        help="show each claim's steps or cases, and each open goal with all its facts",
    )
    parser.add_argument(
        "--deep",
        action="store_true",
        help="prove afresh, have cvc5 recheck each obligation, and expand larger skeletons",
    )
    parser.add_argument(
        "--mutate",
        action="store_true",
        help="check that no false mutant of a proved claim is proved",
    )
    parser.add_argument("--no-cache", action="store_true", help="prove unchanged claims again")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write the reports to this folder")
    parser.add_argument(
        "--smtlib", action="store_true", help="with --out, also write each obligation as SMT-LIB"
    )
    add_seed(parser)
    add_executor(parser)


def run(options: Namespace) -> Output:
    from rocheck.base import cache
    from rocheck.language.reader import bundled_sources, load_sources

    if options.smtlib and not options.out:
        raise InputError("--smtlib needs --out, the folder to write to")
    sources = load_sources(options.specs, options.only)
    plain = not (options.deep or options.mutate or options.no_cache) and cache.is_wanted()
    # Even reading a large spec takes seconds, so a whole run's answer is kept as well.
    key = repr([options.only, options.explain, sources, bundled_sources(), bool(options.specs)])
    answer = cache.recall([key]).get(key) if plain and not options.out else None
    if answer is None:
        from rocheck.report.summary import verification_text
        from rocheck.report.verification import verification_json

        found = _verify(sources, options)
        if options.out:
            from rocheck.report.folder import write_reports

            write_reports(found, options.out, specs=options.specs, smtlib=options.smtlib)
        lemmas = bool(options.specs or options.only)
        text = verification_text(found, lemmas=lemmas, explain=options.explain)
        answer = verification_json(found), text, 0 if found.passed else 1
        if plain:
            cache.remember({key: answer})
    return Output(lambda: answer[0], lambda: answer[1], answer[2])


def _verify(sources: tuple[Source, ...], options: Namespace) -> Verification:
    from rocheck.base.executor import open_executor
    from rocheck.kernel.solver import require_cvc5
    from rocheck.proof.audit.mutation import run_mutation
    from rocheck.proof.verification import Verifier

    if options.deep:
        require_cvc5()
    with status_line() as progress:
        verifier = Verifier(sources, (), options.deep, not options.no_cache, progress)
        ids = verifier.select(options.only)
        small = len(ids if options.mutate else verifier.outstanding(ids)) < _POOL_FROM
        workers = options.workers or (1 if small else None)
        with open_executor(workers=workers, scheduler=options.scheduler, inherits=True) as executor:
            found = verifier.verify(ids, executor)
            if options.deep:
                found = replace(found, opinions=verifier.second_opinions(executor))
            if options.mutate:
                proved = [result.claim.id for result in found.claims if result.verdict == "proved"]
                mutation = run_mutation(
                    sources,
                    proved,
                    executor,
                    seed=options.seed,
                    progress=lambda id_: progress(f"mutated {id_}"),
                )
                found = replace(found, mutation=mutation)
    return found
