"""A failing case counts only once it has been written out, read back and evaluated again."""

from __future__ import annotations

from contextlib import suppress

from rocheck.base.errors import InputError
from rocheck.search.counterexample import Counterexample
from rocheck.search.limits import GIVEN_CASE
from rocheck.search.question import Case, Question
from rocheck.search.replay import Replay, replay, store
from rocheck.search.shrink import shrink
from rocheck.search.stops import CannotTell, OutOfWork


class Refuted(Exception):
    def __init__(self, counterexample: Counterexample) -> None:
        self.counterexample = counterexample


def confirm(question: Question, case: Case) -> str:
    """Raise `Refuted` with this case or a simpler one, or else say what stands in the way."""
    kept = case.fixed | {name.name for name, term in case.recipe.items() if not term.free}
    kept |= {name.name for name in case.solved}
    case.world.budget.left += GIVEN_CASE
    try:
        stored = store(question, case)
        if (small := shrink(question, stored, kept, case.world.precision)) != stored:
            with suppress(InputError):
                _read_back(question, small)
        return f"when it is read back, {_read_back(question, stored).case.reason}"
    except (CannotTell, OutOfWork):
        return "it has a value that cannot be written out exactly"
    except InputError as error:
        return f"it cannot be read back: {error}"
    finally:
        case.world.budget.left -= GIVEN_CASE


def _read_back(question: Question, stored: Counterexample) -> Replay:
    again = replay(question.claim, Counterexample.from_json(stored.to_json()))
    if again.refutes:
        raise Refuted(again.case)
    return again
