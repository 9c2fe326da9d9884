"""A stored spec keeps working: the bundled ids and imports are still as they were released.

released.json lists the bundled files of commit 954445a. Each has its imports, what it gives beyond
them, and its ids. An id has its own names in order, and after a bar the names of its contexts. An
id with `parts`, which no proof can cite, has null. What a file gives is written as in `given_by`.
"""

import json
from pathlib import Path

import pytest

from rocheck.language.library import LIBRARY, library_module
from rocheck.language.scope import spelling_of

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))

# It counted calls of Python code. `operations` now bounds the time.
REMOVED = {"learner_calls/6"}
# These now say something else, on purpose. The changelog has the upgrade steps.
RESTATED = {
    "ac0.lemma6.steps",
    "ro.corollary1.error",
    "ro.real.learn.result",
    "ro.stage1.sample",
    "ro.theorem1.cost.stages",
    "ro.theorem1.error",
    "ro.theorem1.sample",
}


def with_arities(symbols):
    return {f"{name}/{len(symbol.parameters) - symbol.hidden}" for name, symbol in symbols.items()}


def given_by(module):
    given = with_arities(module.symbols) | {f"sort:{name}" for name in module.sorts}
    for name, context in module.contexts.items():
        given.add(f"context:{name}")
        for part in (*context.ancestors, context):
            labels = [f"given:{one.label}" for one in part.hypotheses if one.label]
            members = [*map(spelling_of, part.names), *with_arities(part.symbols), *labels]
            given |= {f"{name}:{member}" for member in members}
    return given


def once_given_by(name):
    file = RELEASED[name]
    return {*file["gives"].split()}.union(*map(once_given_by, file["imports"].split()))


def is_cited_alike(claim, names):
    own, _, shared = names.partition("|")
    return (
        not claim.parts
        and own.split() == [*map(spelling_of, claim.own)]
        and {*shared.split()} == {*map(spelling_of, claim.shared)}
    )


@pytest.mark.parametrize("name", RELEASED)
def test_an_import_gives_what_it_gave(name):
    released = once_given_by(name)
    assert released - given_by(library_module(name)) == released & REMOVED


def test_every_id_is_still_there_with_its_names():
    ids = {id_: names for file in RELEASED.values() for id_, names in file["ids"].items()}
    assert [id_ for id_ in ids if id_ not in LIBRARY] == []
    citable = {id_: names for id_, names in ids.items() if names is not None}
    changed = {id_ for id_, names in citable.items() if not is_cited_alike(LIBRARY[id_], names)}
    assert changed == RESTATED
