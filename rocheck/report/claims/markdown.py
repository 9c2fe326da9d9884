"""A verification as Markdown, with each statement as the spec writes it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from rocheck.language.claims import VERDICTS
from rocheck.language.printing import declared
from rocheck.proof.outcome import Result
from rocheck.report.claims.outline import Outline
from rocheck.report.errata import errata_summary, ranked
from rocheck.report.goals import goal_text
from rocheck.report.steps import steps_text
from rocheck.report.text import printable
from rocheck.report.verdict import DEFINITIONS, cross_check, remark
from rocheck.report.verification import counted, deep_checks, tally


def report_markdown(report: Outline) -> str:
    return "\n\n".join(filter(None, _report(report))) + "\n"


def errata_markdown(report: Outline) -> str:
    blocks = ["# Errata", errata_summary(report.errata), *_errata_tables(report)]
    for _, results in ranked(report.errata):
        blocks += (block for result in results for block in _family(report, result, level=2))
    blocks += (block for result in report.gaps for block in _family(report, result, level=2))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _report(report: Outline) -> Iterator[str]:
    verification = report.verification
    yield "# Verification report"
    verdicts = list(tally([*report.printed, *report.lemmas]))
    groups = [(_text(c.document.title), c.claims) for c in report.chapters]
    groups += [("Helper lemmas", tuple(report.lemmas))] if report.lemmas else []
    yield _table(
        ["source", "claims", *verdicts],
        (
            [name, str(len(rs)), *(str(tally(rs).get(v, 0)) for v in verdicts)]
            for name, rs in groups
        ),
    )
    yield (
        f"**Not as the spec expects:** {_ids(verification.surprises)}."
        if verification.surprises
        else "Every verdict is the one that the spec expects."
    )
    yield _block("\n".join(checks)) if (checks := deep_checks(verification)) else ""
    for chapter in report.chapters:
        if chapter.absent:
            yield f"Listed, but not stated in the spec: {', '.join(map(_code, chapter.absent))}."
        for result in chapter.main:
            yield from _chain(report, result)
    yield from ("## Errata", errata_summary(report.errata))
    if report.errata:
        yield "[errata.md](errata.md) has each with its counterexample and its repair."
    yield from _errata_tables(report)
    for chapter in report.chapters:
        yield f"## {_text(chapter.document.title)}"
        for result in chapter.claims:
            yield from _family(report, result, level=3)
    if report.lemmas:
        yield "## Helper lemmas"
        rows = ([_code(r.claim.id), r.verdict, _text(r.claim.title)] for r in report.lemmas)
        yield _table(["claim", "verdict", "title"], rows)
        own = (result for result in report.lemmas if not result.claim.bundled)
        yield from (block for result in own for block in _family(report, result, level=3))
    if contexts := report.contexts:
        yield "## Contexts"
        for context in contexts:
            names = [f"for {declared(context.names)}"] if context.names else []
            given = (f"given {hypothesis.text}" for hypothesis in context.hypotheses)
            yield _block("\n  ".join([f"context {context.name}", *names, *given]))
    if report.rules:
        yield from ("## Trusted rules", "They describe the built-in vocabulary, and are tested.")
        yield _table(
            ["rule", "says"], ([_code(r.claim.id), _text(r.claim.title)] for r in report.rules)
        )
    yield "## Verdicts"
    yield _table(["verdict", "meaning"], ([v, DEFINITIONS[v]] for v in VERDICTS))


def _errata_tables(report: Outline) -> Iterator[str]:
    for rank, results in ranked(report.errata):
        if any(result.claim.severity for result in report.errata):
            yield f"**{rank.heading}.** {rank.meaning}"
        repairs = (", ".join(map(_judged, report.repairs(r))) or "none" for r in results)
        rows = ([*_cells(r), text] for r, text in zip(results, repairs, strict=True))
        yield _table(["claim", "place", "what is wrong", "repair"], rows)
    if report.gaps:
        yield "**Gaps in printed proofs.** The results stand, but a step of each proof does not."
        rows = ([_judged(r), _text(r.claim.source), _text(r.claim.gap)] for r in report.gaps)
        yield _table(["claim", "place", "the gap"], rows)


def _chain(report: Outline, result: Result) -> Iterator[str]:
    if result.refutation:
        yield f"{_code(result.claim.id)}, a main result, is **refuted** as printed."
        return
    yield f"## The chain beneath {_code(result.claim.id)}"
    beneath, weak = report.beneath(result), report.weak_links(result)
    links = f"Beneath it: {counted(beneath)}." if beneath else "It rests on no other claim."
    yield f"It is **{result.verdict}**. {links}"
    if unproved := [result] * (result.claim.id in result.settled.weak_links) + weak:
        yield _table(
            ["link without a proof", "place", "title", "verdict", "missing"],
            ([*_cells(link), link.verdict, _text(link.claim.missing)] for link in unproved),
        )
    else:
        yield "Every link is proved."


def _family(report: Outline, top: Result, *, level: int) -> Iterator[str]:
    for result in report.family(top):
        claim = result.claim
        marks = "#" * (level + (result is not top))
        yield f"{marks} {_code(claim.id)} {_text(claim.title)}".rstrip()
        expected = "" if result.as_expected else f" (expected {claim.expect})"
        place = f" · {_text(claim.source)}" if claim.source else ""
        severity = f" ({claim.severity})" if claim.severity else ""
        yield f"**{result.verdict}**{severity}{expected}{place}"
        yield "" if claim.parts else _block(claim.text)
        if case := result.outcome.counterexample:
            yield from ("Counterexample:", _block(str(case)), _block(report.replay(result), "sh"))
        if proof := steps_text(result, numbered=False):
            yield from ("Disproof:" if claim.disproof else "Proof:", _block(proof))
        for goal in result.outcome.open_goals:
            yield f"Open goal, line {goal.position(claim).line}:"
            yield _block(goal_text(goal, claim))
        yield "\n".join(f"- {name}: {text}" for name, text in _facts(report, result) if text)


def _facts(report: Outline, result: Result) -> Iterator[tuple[str, str]]:
    claim, outcome = result.claim, result.outcome
    yield "Note", _text(claim.note)
    yield "Parts", ", ".join(map(_judged, result.parts))
    yield "Gap in the printed proof", _text(claim.gap)
    yield "Used by", _ids(report.used_by(result))
    if result.verdict == "refuted":
        return
    yield "Method", _text(outcome.method)
    yield (
        "Remark" if result.verdict == "proved" or outcome.open_goals else "Open",
        _text(remark(result)),
    )
    yield "Missing", _text(claim.missing)
    yield "Cross-checked", cross_check(result)
    yield "cvc5", report.second_opinion(result)
    cited = report.ordered(outcome.cited)
    yield "Uses", _ids(r for r in cited if r.claim.kind != "rule")
    yield "Not proved beneath it", ", ".join(map(_judged, report.weak_links(result)))
    yield "Assumes", _text("; ".join(result.assumes))
    yield "Hypotheses not needed", "; ".join(map(_code, outcome.unused))


def _cells(result: Result) -> list[str]:
    return [_code(result.claim.id), _text(result.claim.source), _text(result.claim.title)]


def _judged(result: Result) -> str:
    return f"{_code(result.claim.id)} ({result.verdict})"


def _ids(results: Iterable[Result]) -> str:
    return ", ".join(_code(result.claim.id) for result in results)


def _text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#@]|:(?=//)", r"\\\g<0>", printable(text))


def _code(text: str) -> str:
    """For ids and expressions, which can hold no backtick."""
    return f"`{printable(text)}`"


def _block(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence + language, *map(printable, text.split("\n")), fence])


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])
