"""`rocheck replay`: recompute a counterexample from the definitions, with no solver."""

from __future__ import annotations

import json
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rocheck.base.errors import InputError, Position
from rocheck.base.files import read_text
from rocheck.cli.command import Output

if TYPE_CHECKING:
    from rocheck.language.claims import Claim, Spec
    from rocheck.search.counterexample import Counterexample
    from rocheck.search.replay import Replay

_ID = re.compile(r"[^\W\d][\w']*([.-][\w']+)*")
_TEXT_OPTIONS = {
    "--given": ("given", "H"),
    "--for": ("for_", "NAMES"),
    "--let": ("let", "NAME=TERM"),
    "--define": ("define", "TEXT"),
}
_OUTCOMES = {
    True: ("This refutes the claim.", 0),
    False: ("This does not refute the claim.", 1),
    None: ("This is undecided.", 3),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("claim", metavar="CLAIM", help="a claim's id, or its text as for `prove`")
    parser.add_argument(
        "case",
        metavar="CASE",
        help="a counterexample in JSON, or a file with one or with the JSON of `prove` or `verify`",
    )
    for option, (name, metavar) in _TEXT_OPTIONS.items():
        parser.add_argument(
            option, dest=name, action="append", default=[], metavar=metavar, help="as for `prove`"
        )
    parser.add_argument(
        "--spec",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="where to look the id up (default: the bundled spec); may be repeated",
    )


def run(options: Namespace) -> Output:
    stored, source = _read_case(options.case, options.claim)
    results: list[tuple[Claim, Replay]] = []
    errors = []
    spec, claims = _claims(options)
    for claim in claims:
        try:
            results.append((claim, _replayed(claim, stored, spec)))
        except InputError as error:
            errors.append(error)
    if not results:
        raise InputError(errors[0].cause, Position(source))
    # A claim with parts is refuted by a case that refutes one of them.
    claim, result = min(results, key=lambda pair: (True, None, False).index(pair[1].refutes))
    sentence, status = _OUTCOMES[result.refutes]
    return Output(
        lambda: {
            "id": claim.id,
            "statement": claim.text,
            "refutes": result.refutes,
            "counterexample": result.case.to_json(),
        },
        lambda: f"{claim.text}\n\n{result.case}\n\n{sentence}",
        status,
    )


def _replayed(claim: Claim, stored: Counterexample, spec: Spec) -> Replay:
    """By brute force. The case of a disproof is beyond that, so its proof is checked again."""
    from rocheck.proof.denial.cases import is_beyond_computing
    from rocheck.search.replay import Replay, replay

    given = {name: str(value) for name, value in stored.values.items()}
    are_terms = all(isinstance(value, str | int) for value in stored.values.values())
    if claim.disproof or (are_terms and is_beyond_computing(claim)):
        from rocheck.proof.judge import decide_claims

        found = decide_claims([claim.id], spec.claims)[claim.id]
        if found.outcome.denies and found.counterexample and found.counterexample.values == given:
            return Replay(True, found.counterexample)
    return replay(claim, stored)


def _claims(options: Namespace) -> tuple[Spec, list[Claim]]:
    from rocheck.language.reader import read_claim, read_specs
    from rocheck.language.scope import suggestion

    def statements(spec: Spec, id_: str, above: tuple[str, ...] = ()) -> list[Claim]:
        claim = spec.claims[id_]
        parts = [part for part in claim.parts if part not in above]
        below = [one for part in parts for one in statements(spec, part, (*above, id_))]
        return below or [claim]

    texts = {name: getattr(options, name) for name, _ in _TEXT_OPTIONS.values()}
    if not options.spec and (options.for_ or not _ID.fullmatch(options.claim)):
        spec = read_claim(options.claim, **texts)
        return spec, statements(spec, spec.selected[0])
    for option, (name, _) in _TEXT_OPTIONS.items():
        if texts[name]:
            raise InputError("goes with a claim's text, not with an id", Position(option))
    spec = read_specs(options.spec, [options.claim])
    if options.claim not in spec.claims:
        hint = suggestion(options.claim, spec.claims)
        raise InputError(f"the spec has no claim {options.claim}{hint}")
    return spec, statements(spec, options.claim)


def _read_case(argument: str, id_: str) -> tuple[Counterexample, str]:
    from rocheck.search.counterexample import Counterexample
    from rocheck.search.limits import COUNTEREXAMPLE_BYTES
    from rocheck.search.registry import MISFITS

    inline = argument.lstrip().startswith("{")
    source = "<case>" if inline else argument
    text = argument if inline else read_text(Path(argument), limit=COUNTEREXAMPLE_BYTES)
    try:
        data = _unwrapped(json.loads(text, parse_float=str), id_)
        if data is None:
            raise InputError("holds no counterexample to this claim")
        return Counterexample.from_json(data), source
    except json.JSONDecodeError as error:
        place = Position(source, error.lineno, error.colno)
        raise InputError(f"is not JSON: {error.msg}", place) from None
    except InputError as error:
        raise InputError(str(error), Position(source)) from None
    except (*MISFITS, RecursionError):
        cause = 'is no counterexample, such as {"formula": "x1*x2", "p": {"x1": "1/3"}}'
        raise InputError(cause, Position(source)) from None


def _unwrapped(data: Any, id_: str) -> Any:
    """The counterexample itself, out of what `verify`, `prove` or `replay` prints."""
    if "claims" in data:
        return next((row["counterexample"] for row in data["claims"] if row["id"] == id_), None)
    return data.get("counterexample", data)
