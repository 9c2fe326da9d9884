import csv
import gzip
from io import StringIO

import duckdb
import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.base.errors import InputError, LimitError
from rocheck.formats.tables import parquet, text
from rocheck.formats.tables.chunk import Opening
from rocheck.formats.tables.reader import read_chunks
from rocheck.learn.data.cells import as_strings
from rocheck.learn.data.columns import Numbers
from rocheck.learn.data.reading import Hints, joined, reading_of

CLEAN = "âge,price,smoker,town,y\n31,1.5,1,Oslo,1\n45,1200.25,0,Köln,0\n28,,1,Oslo,0\n"
VALUES = {
    "âge": [31, 45, 28],
    "price": [1.5, 1200.25, None],
    "smoker": [1, 0, 1],
    "town": ["Oslo", "Köln", "Oslo"],
    "y": [1, 0, 0],
}
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def values_of(path, decimal=None, opening=None):
    chunks = list(read_chunks(path, opening))
    table, how = {}, (chunks[0].notation, Hints(decimal=decimal))
    for name in chunks[0].cells:
        parts = [chunk.raw(name, may_be_numbers=decimal != ",") for chunk in chunks]
        raw = joined(name, parts, *how)
        with chunks[0].placing_errors():
            column = reading_of(name, raw, *how).read(name, raw, *how)
        if isinstance(column, Numbers):
            table[name] = [None if np.isnan(value) else value for value in column.values.tolist()]
        else:
            table[name] = [column.levels[code] if code >= 0 else None for code in column.codes]
    return table


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "t.csv"

    def read(content, decimal=None, opening=None):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return values_of(path, decimal, opening)

    return read


SAME = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "gzip": gzip.compress(CLEAN.encode()),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16, high byte first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows-1252": GERMAN.encode("cp1252"),
    "Y and N": CLEAN.replace("5,1,", "5,Y,").replace(",0,", ",n,"),
    "totals": CLEAN + "104,1201.75,2,Total,1\n",
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": GERMAN,
    "thousands points": GERMAN.replace("1200", "1.200"),
    "thousands spaces": GERMAN.replace("1200", "1\xa0200"),
    "thousands commas": CLEAN.replace("1200.25", '"$1,200.25"'),
    "title": "Patients, by town\n\n" + CLEAN,
    "padded title": "Patients,,,,\nExported,2024-01-02,,,\n,,,,\n" + CLEAN,
    "separator line": "sep=;\n" + GERMAN,
    "empty rows": CLEAN.replace("\n45", "\n\n  \n,,,,\n45") + "\n,,,,\n",
    "row of spaces": CLEAN + " , , , , \n",
    "spaces": CLEAN.replace(",", " , "),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.split()),
    "truth words": CLEAN.replace("5,1,", "5,TRUE,").replace(",0,", ",nO,"),
    "decomposed accents": CLEAN.replace("â", "a\u0302").replace("ö", "o\u0308"),
    "NA": CLEAN.replace(",,", ",N/A,"),
    "exponent": CLEAN.replace("1.5", "15E-1").replace("31", "31.0"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(read, form):
    assert read(SAME[form]) == VALUES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ":1: the file is empty"),
        ("a,y\n\n", ":1: the table has a header but no rows"),
        ("a,b,y\n1,0,1\n1,0\n0,0,0\n", ":3: this line has 2 cells, but the header has 3"),
        ("a,b,y\n1,0,1,1\n1,0,1\n0,0,0\n", ":2: this line has 4 cells, but the header has 3"),
        ("a,b,y\n1,0\n1,0\n0,0,0\n", ":2: this line has 2 cells, but the header has 3"),
        ('a,y\n"x\ny",1\n\nz\n', ":5: this line has 1 cell"),
        ("a,y\n1,0,1\n0,0,0\n", ":1: this line has 2 cells, but the table below has 3"),
        ("a,,y\n1,0,1\n0,0,0\n", ":1: column 2 has no name"),
        ("title\na,b,a\n1,0,1\n", ":2: the column name 'a' is repeated, in columns 1 and 3"),
        ("5.1,3.5,0\n4.9,3.0,1\n", ":1: this line looks like data"),
        ("ann,31,1\nbob,45,0\ncy,8,1\n", ":1: this line looks like data"),
        ('a,y\n1,0\n"open,1\n2,0\n', ":3: a quote is not closed"),
        (b"a,y\n1,0\nK\x81ln,1\n", ":3: is not UTF-8 text; name its encoding"),
        ("a;y\n2.297 €;0\n4.475 €;1\n", ":2: '2.297 €' in column 'a' may have"),
        ("a;y\n$2,297;0\n$4,475;1\n", ":2: '$2,297' in column 'a' may have"),
        ("a,y\n800,0\n" + "".join(f"{n}.12{n},1\n" for n in range(1, 7)), ":3: '1.121' in"),
        ("a,y\n01/02/2024,0\n03/02/2024,1\n", ":2: the date '01/02/2024' in column 'a' may"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "cannot be read"),
        (b"PK\x03\x04rest", "is not an Excel workbook"),
        (b"PAR1\x15\x04junk", "is not a Parquet file"),
        ("a\ty\n7\t0\n1,234\t1\n", ":3: '1,234' in column 'a' may have a decimal mark or"),
        ("a;b;y\n1,5;7;0\n2,5;1.234;1\n", ":3: '1.234' in column 'b' may have"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(read, content, message):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert message in str(refusal.value)


def test_the_decimal_mark_can_be_given(read):
    assert read("a\tb\n1,234\t1.234\n", ",") == {"a": [1.234], "b": [1234]}
    assert read("a\tb\n1,234\t1.234\n", ".") == {"a": [1234], "b": [1.234]}


def test_another_encoding_can_be_named(read):
    content = "город,y\nОмск,1\n".encode("cp1251")
    assert read(content, None, Opening("cp1251")) == {"город": ["Омск"], "y": [1]}


def test_a_workbook_reads_as_its_csv(tmp_path):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("other")):
        sheet.append([None, "Patients"])
        sheet.append([])
        for row in [list(VALUES), *zip(*VALUES.values(), strict=True)]:
            sheet.append([None, *row])
    book["other"]["C4"], book["other"]["C6"] = 1.234, "n/a"
    book.create_sheet("notes", 0).append(["Exported on Monday"])
    book.save(path := tmp_path / "t.xlsx")
    assert values_of(path) == VALUES
    assert values_of(path, ",", Opening(sheet="other"))["price"] == [1.234, 1200.25, None]
    with pytest.raises(InputError, match="the sheets are 'notes', 'Sheet', 'other'"):
        values_of(path, None, Opening(sheet="third"))


def test_a_row_is_one_of_totals_only_if_it_sums_the_others(read):
    rows = "".join(f"{at},{at % 2}\n" for at in range(12))
    assert len(read(f"a,y\n{rows}66,6\n")["a"]) == 12
    assert len(read(f"a,y\n{rows}66,1\n")["a"]) == 13
    assert read("cover,n\npart,5\nnone,7\ntotal,3\n")["cover"] == ["part", "none", "total"]


@pytest.mark.parametrize("line", ["\n", " , \n"])
def test_endless_empty_lines_are_refused_unread(read, line):
    endless = gzip.compress(b"a,y\n1,0\n") + gzip.compress(line.encode() * 10**6) * 2_000
    with pytest.raises(LimitError, match="more empty lines than any table"):
        read(endless)


def test_a_long_cell_after_many_short_ones_is_whole(read):
    cells = ["x"] * 300 + ["xy", "x" * 8, "é" * 30]
    assert read("a,y\n" + "".join(f"{cell},1\n" for cell in cells))["a"] == cells


def test_codes_late_in_a_column_of_numbers_make_it_text(read):
    cells = [*map(str, range(1000, 1300)), "0042"]
    assert read("a,y\n" + "".join(f"{cell},1\n" for cell in cells))["a"] == cells


def test_headers_that_data_frames_write(read):
    assert list(read(",a,y\n0,1,1\n1,0,0\n")) == ["column 1", "a", "y"]
    assert list(read("0,1,2\n0,1,1\n1,0,0\n")) == ["0", "1", "2"]
    assert list(read("'=a,'b\n0,1\n")) == ["=a", "'b"]
    assert read('a\n1\n""\n0\n') == {"a": [1, None, 0]}


def test_limits(read, monkeypatch):
    with pytest.raises(LimitError, match="20,000 columns"):
        read(",".join(f"c{at}" for at in range(20_001)))
    monkeypatch.setattr(text, "BLOCK_CHARACTERS", 8)
    monkeypatch.setattr(text, "MAX_LINE_CHARACTERS", 50)
    with pytest.raises(LimitError, match=":3: this line is longer"):
        read("a,y\n1,0\n" + "1" * 99)


CELL = st.text('ab1 ,;"\né', max_size=5) | st.sampled_from(["", "x" * 50, "0.5"])


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.just("r"), CELL, CELL), min_size=1, max_size=12),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.integers(1, 60),
)
def test_every_cell_comes_back_wherever_the_blocks_end(tmp_path_factory, rows, quoting, block):
    rows = [("p", "q", "s")] * 20 + rows
    csv.writer(file := StringIO(), quoting=quoting).writerows([("a", "b", "c"), *rows])
    path = tmp_path_factory.getbasetemp() / "blocks.csv"
    path.write_text(file.getvalue(), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "BLOCK_CHARACTERS", 120 + block)
        chunks = list(read_chunks(path))
    found = [row for c in chunks for row in zip(*map(as_strings, c.cells.values()), strict=True)]
    assert [[cell.strip() for cell in row] for row in found] == [
        [cell.strip() for cell in row] for row in rows
    ]
    heights = [1 + "".join(row).count("\n") for row in rows]
    assert [line for c in chunks for line in c.lines] == (
        2 + np.cumsum([0, *heights[:-1]])
    ).tolist()


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'ab01,,;\t\n\n\n"\r .-%e\0é', "1,234", "inf"])).map("".join))
def test_any_text_is_read_or_refused(read, content):
    try:
        table = read(content)
    except InputError as error:
        assert error.position.line
    else:
        assert len({len(column) for column in table.values()}) == 1


NUMERALS = ["1", "0.5", "1.234", "1,5", "-3", "1e3", "12%", "", "NA", "300", "70000.125", "-inf"]


@given(st.lists(st.sampled_from(NUMERALS), min_size=1, max_size=6))
def test_a_cell_means_the_same_whatever_is_beside_it(read, cells):
    def column(cells):
        return read("k;a\n" + "".join(f"r;{cell}\n" for cell in cells), ",")["a"]

    assert column(cells) == [column([cell])[0] for cell in cells]


@given(
    st.lists(
        st.from_regex(r"-?([1-9][0-9]{0,8}|0)(\.[0-9]{1,9})?(e-?[0-9])?", fullmatch=True),
        min_size=1,
    )
)
def test_numbers_are_read_to_the_last_bit(read, cells):
    content = "k,a\n" + "".join(f"r,{cell}\n" for cell in cells)
    assert read(content, ".")["a"] == list(map(float, cells))


def write_parquet(query, path):
    duckdb.sql(query).write_parquet(str(path.parent / "scratch"))
    (path.parent / "scratch").rename(path)
    return path


def test_parquet_reads_as_its_csv_in_any_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "CHUNK_CELLS", 10)
    query = (
        "FROM (VALUES (31, 1.5, true, 'Oslo', 'yes'), (45, 1200.25, false, 'Köln', 'no'), "
        "(28, NULL, true, 'Oslo', 'NO')) t(âge, price, smoker, town, y)"
    )
    assert values_of(write_parquet(query, tmp_path / "t.parquet")) == VALUES


def test_typed_numbers_in_parquet_keep_their_value(tmp_path):
    path = write_parquet("SELECT 0.2::FLOAT AS x, 1.5::DECIMAL(6, 3) AS d", tmp_path / "t.parquet")
    assert values_of(path, ",") == {"x": [0.2], "d": [1.5]}


@pytest.mark.parametrize(
    "name", ["*.parquet", "t[1].parquet", "t?.parquet", "it's.parquet", "k=2/t.pq", "s3:/b/t.pq"]
)
def test_a_parquet_path_and_its_column_names_are_only_text(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write_parquet("SELECT 9 AS decoy", tmp_path / "t1.parquet")
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    path = write_parquet('SELECT 1 AS "x""); DROP TABLE t; --", NULL::INT AS "*"', tmp_path / name)
    assert values_of(path.relative_to(tmp_path)) == {'x"); DROP TABLE t; --': [1], "*": [None]}


def test_the_database_reaches_no_other_file(tmp_path):
    own = write_parquet("SELECT 1 AS a", tmp_path / "own.parquet")
    other = write_parquet("SELECT 2 AS a", tmp_path / "other.parquet")
    with parquet.confined_connection(own) as connection:
        assert connection.execute(f"FROM '{own}'").fetchall() == [(1,)]
        for query in (f"FROM '{other}'", "SET enable_external_access = true"):
            with pytest.raises(duckdb.Error):
                connection.execute(query)
        for setting in ("autoload_known_extensions", "autoinstall_known_extensions"):
            assert connection.execute(f"SELECT current_setting('{setting}')").fetchone() == (False,)
