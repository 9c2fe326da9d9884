"""What a claim states, which is all that the kernel knows of it. Trusted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rocheck.base.errors import Position
from rocheck.kernel.terms import IMPLIES, TRUE, Apply, Name, Term, for_all


@dataclass(frozen=True)
class Hypothesis:
    term: Term
    text: str
    label: str = ""
    origin: Literal["claim", "context", "domain"] = "claim"
    """`domain` marks what goes without saying: that i, j, k, l differ, or a variable's range."""


@dataclass(eq=False)
class Assertion:
    """For all `variables`, the `hypotheses` in their order give the `conclusion`.

    A claim with `parts` has no statement of its own. A `rule` describes the built-in vocabulary,
    and an `assume` is an outside theorem; neither has a proof.
    """

    id: str
    kind: Literal["claim", "rule", "assume"]
    position: Position
    text: str
    """The statement as it is written."""
    conclusion: Term
    hypotheses: tuple[Hypothesis, ...] = ()
    own: tuple[Name, ...] = ()
    """The variables that it declares, then any of i, j, k, l and `point` that it mentions."""
    shared: tuple[Name, ...] = ()
    """The variables of its contexts."""
    parts: tuple[str, ...] = ()
    real_variables: bool = False
    """Whether each x(i) ranges over [0, 1] with any distribution, not over 0 and 1."""
    bundled: bool = False
    """Whether it is read from rocheck's own files, as they are shipped."""

    @property
    def variables(self) -> tuple[Name, ...]:
        return (*self.shared, *self.own)

    @property
    def body(self) -> Term:
        """Even before a plain `true` the hypotheses stay, since they too must have a value."""
        body = self.conclusion
        for hypothesis in reversed(self.hypotheses):
            body = body if hypothesis.term is TRUE else Apply(IMPLIES, hypothesis.term, body)
        return body

    @property
    def statement(self) -> Term:
        return for_all(self.variables, self.body)
