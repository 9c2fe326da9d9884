"""The bundled spec against the public lists of what its two sources claim."""

import re

import pytest

from rocheck.language.reader import read_specs

ROW = re.compile(r"^\| `([^`]+)` \|", re.MULTILINE)


@pytest.fixture(scope="module")
def spec():
    return read_specs()


@pytest.fixture(params=[("read-once.md", 130), ("circuits.md", 35)], ids=["paper", "notes"])
def ids(request, shared):
    name, size = request.param
    found = ROW.findall((shared / "claims" / name).read_text(encoding="utf-8"))
    assert len(set(found)) == size
    return found


@pytest.fixture
def rows(spec, ids):
    return [spec.claims[id_] for id_ in ids]


def test_every_row_is_a_claim(spec, ids):
    assert [id_ for id_ in ids if id_ not in spec.claims] == []


def test_the_contents_list_the_rows_in_order(spec, ids):
    assert tuple(ids) in [document.contents for document in spec.documents]


def test_every_row_has_a_title_and_a_source(rows):
    assert [row.id for row in rows if not (row.title and row.source)] == []


def test_a_refuted_row_says_what_is_wrong(rows):
    assert [row.id for row in rows if row.expect == "refuted" and not row.note] == []


def test_a_refuted_row_has_a_repair_or_says_why_not(spec, rows):
    def is_answered(row):
        repair = spec.claims.get(f"{row.id}.fixed")
        if repair is None:
            return "no repair" in row.note.lower()
        return bool(repair.note) and repair.expect != "refuted"

    assert [row.id for row in rows if row.expect == "refuted" and not is_answered(row)] == []


def test_a_row_or_repair_that_is_not_settled_says_what_it_lacks(spec, rows):
    repairs = [spec.claims[id_] for row in rows if (id_ := f"{row.id}.fixed") in spec.claims]
    unsettled = [claim for claim in rows + repairs if claim.expect not in ("proved", "refuted")]
    assert [claim.id for claim in unsettled if not claim.missing] == []
