import csv
import unicodedata
from functools import partial
from itertools import product

import numpy as np
import pytest

from rocheck import parse
from rocheck.formats.tables import limits, text
from tests.cluster import cluster  # noqa: F401

TRUTH = list(product((0, 1), repeat=4))


def rule(a, b, c, _):
    return int((a and not b) or c)


def write(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def noisy_rows(count, seed=0):
    random = np.random.default_rng(seed)
    rows = random.integers(0, 2, (count, 4)).tolist()
    return [[*row, rule(*row) ^ (random.random() < 0.1)] for row in rows]


def same_function(formula, expected):
    found, wanted = parse(formula), parse(expected)
    points = product((0, 1), repeat=len(wanted.variables))
    cases = (dict(zip(wanted.variables, point, strict=True)) for point in points)
    return all(found(case) == wanted(case) for case in cases)


@pytest.fixture
def exact(tmp_path):
    return write(tmp_path / "exact.csv", "abcdy", [[*row, rule(*row)] for row in TRUTH * 10])


def test_an_exact_rule_is_printed_saved_and_applied(cli, exact, tmp_path):
    answer = cli("learn", exact, "--out", tmp_path / "m.json", "--json").json
    assert same_function(answer["formula"], "(a & ~b) | c")
    assert (answer["rows"], answer["accuracy"], answer["log_loss"]) == (160, 1, 0)
    assert answer["baseline"]["accuracy"] == 0.625 and answer["notes"] == []
    assert "  (a AND NOT b) OR c\n" in cli("learn", exact).out
    new = write(tmp_path / "new.csv", "cba", [["no", "FALSE", "Yes"], [0, 1, 1], [0, 0, ""]])
    run = cli("predict", tmp_path / "m.json", new, "--json")
    assert run.json["probabilities"] == [1, 0, 0.5]


def test_what_sample_writes_is_learned_with_its_rates(cli, tmp_path):
    data = tmp_path / "s.csv"
    cli("sample", "0.9 - 0.85*(1 - 0.7*a*b)*(1 - c)", "--rows", 20_000, "--out", data)
    answer = cli("learn", data, "--json", "--stability", 2).json
    rates = answer["rates"]
    found = [rates["where_false"], rates["where_true"], *rates["inputs"]]
    assert [entry["rate"] for entry in found] == pytest.approx([0.05, 0.9, 0.7], abs=0.03)
    assert all(0 < entry["interval"][1] - entry["interval"][0] < 0.06 for entry in found)
    assert answer["read_once_fits"] and answer["dependence"] is None
    assert next(iter(answer["influence"])) == "c" and answer["stability"]["same_rule"] == 1


def test_roles_of_columns(cli, tmp_path):
    rows = [[("Ham", "SPAM")[rule(*row)], rule(*row), 10, *row] for row in TRUTH]
    rows.append(["spam", 0, 0, 0, 0, 0, 0])
    data = write(tmp_path / "t.csv", ["kind", "leak", "n", *"abcd"], rows)
    options = ["--target", "KIND", "--weight", "n", "--ignore", "leak,d", "--json"]
    answer = cli("learn", data, *options).json
    assert same_function(answer["formula"], "(a & ~b) | c") and answer["accuracy"] == 1
    flipped = cli("learn", data, *options, "--positive", "ham").json
    assert same_function(flipped["formula"], "~((a & ~b) | c)")


def test_ids_and_timestamps_never_become_rules(cli, tmp_path):
    rows = sorted(noisy_rows(300), key=lambda row: row[-1])
    rows = [[at, f"2024-01-01 10:{at // 60:02}:{at % 60:02}", *r] for at, r in enumerate(rows)]
    answer = cli("learn", write(tmp_path / "t.csv", ["", "seen", *"abcdy"], rows), "--json").json
    assert answer["identifiers"] == ["column 1", "seen"] and set(answer["influence"]) == {*"abc"}


def test_a_rare_target_gets_its_rule_and_its_recall(cli, tmp_path):
    cli("sample", "0.001 + 0.3*a*b*c*d*e", "--rows", 20_000, "--out", tmp_path / "s.csv")
    answer = cli("learn", tmp_path / "s.csv", "--json").json
    assert answer["rule"] == "a AND b AND c AND d AND e"
    assert answer["recall"] > 0.8 and answer["precision"] == pytest.approx(0.3, abs=0.06)


def test_parity_is_said_not_to_fit(cli, tmp_path):
    data = write(tmp_path / "t.csv", "abcdy", [[*row, row[0] ^ row[2]] for row in TRUTH * 20])
    assert "No read-once formula fits" in cli("learn", data).out


@pytest.mark.parametrize(("name", "fits"), [("monk1", False), ("corral", True), ("xd6", True)])
def test_public_tables_get_the_right_verdict(cli, shared, name, fits):
    answer = cli("learn", shared / "data" / "tables" / f"{name}.tsv.gz", "--json").json
    assert any(note.startswith("No read-once formula") for note in answer["notes"]) is not fits


NUMBERS = "".join(f"{at * 7 % 61},{at % 2}\n" for at in range(60))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("a,y\n1,0\n1,2\n0,1\n0,0\n1,1\n", [], ":3: the target 'y' must have two values, but '2'"),
        ("a,y\n1,0\n0,0\n", [], ":2: the target 'y' has only the value '0'"),
        ("a,y\n1,0\n0,\n1,1\n", [], ":3: this row has no value of the target 'y'"),
        ("y\n1\n0\n", [], ":1: the table needs a target and at least one more"),
        ("a,y\n1,0\n0,1\n", ["--target", "yy"], "no column 'yy'; did you mean 'y'?"),
        ("a,y\n1,0\n0,1\n", ["--ignore", "z"], "no column 'z'; the columns are 'a', 'y'"),
        ("a,y\n1,0\n0,1\n", ["--positive", "7"], "--positive '7' is not a value"),
        ("a,y,w\n1,0,1\n0,1,-1\n", ["--weight", "w"], ":3: the weight 'w' is '-1'"),
        ("a,y,w\n1,0,x\n0,1,1\n", ["--weight", "w"], ":2: the weight 'w' is 'x'"),
        ("a,y,w\n1,0,0\n0,1,0\n", ["--weight", "w"], "every weight in 'w' is 0"),
        (f"a,y\n{NUMBERS}about 5,1\n", [], ":62: column 'a' holds numbers, but this cell is"),
        ("a,y\n" + NUMBERS.replace(",", " kg,"), [], ":2: column 'a' has a unit in each cell"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_table_gets_one_message(cli, tmp_path, content, options, message):
    (data := tmp_path / "t.csv").write_text(content)
    run = cli("learn", data, *options, "--out", tmp_path / "m.json")
    assert run.status == 2 and message in run.err and not (tmp_path / "m.json").exists()


def test_the_smallest_table_and_rows_left_out(cli, tmp_path):
    (data := tmp_path / "t.csv").write_text("a,y\n1,0\n,\n0,?\n0,1\n")
    run = cli("learn", data, "--skip-unlabelled", "--json")
    assert (run.json["rows"], run.json["unlabelled_rows"]) == (2, 1)
    assert "every cell is empty: 1" in run.err


def test_out_never_replaces_an_input(cli, exact):
    before = exact.read_bytes()
    assert cli("learn", exact, "--out", exact).status == 2 and exact.read_bytes() == before


def test_a_refused_cell_leaves_the_earlier_predictions(cli, exact, tmp_path):
    model, out = tmp_path / "m.json", tmp_path / "p.csv"
    cli("learn", exact, "--out", model)
    rows = [[1, 0, 0, "=1+1"], [0, 0, 0, "-5"], [0, 0, 1, "x,\ny"]]
    new = write(tmp_path / "new.csv", [*"abc", "@id"], rows)
    cli("predict", model, new, "--keep", "@id", "--out", out)
    expected = "'@id,probability\n'=1+1,1\n-5,0\n\"x,\ny\",1\n"
    assert out.read_text() == expected
    write(new, "abc", [[1, 0, 0], [1, "maybe", 0], [0, 0, 0]])
    run = cli("predict", model, new, "--out", out)
    assert "new.csv:3: column 'b' holds 'maybe'" in run.err and out.read_text() == expected
    assert "no column 'b'" in cli("predict", model, write(new, "ac", [[1, 0]])).err


def test_a_category_means_the_same_whatever_else_is_in_the_file(cli, tmp_path):
    rows = [[answer, int(answer == "yes")] for answer in ("yes", "no", "maybe") * 30]
    cli("learn", write(tmp_path / "t.csv", "ay", rows), "--out", tmp_path / "m.json")
    for others in ([], [["unseen"]], [["no"], ["2.5"]]):
        new = write(tmp_path / "new.csv", "a", [["TRUE"], *others])
        found = cli("predict", tmp_path / "m.json", new, "--json").json["probabilities"]
        assert found == [1] + [0] * len(others)


def test_a_table_too_large_to_hold_gets_the_rates_of_all_rows(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLE_BYTES", 200_000)
    monkeypatch.setattr(text, "BLOCK_CHARACTERS", 10_000)
    rows = noisy_rows(12_000)
    files = [write(tmp_path / f"{at}.csv", "abcdy", rows[at::2]) for at in range(2)]
    answer = cli("learn", *files, "--json").json
    assert answer["rows"] == 12_000 and 1_000 < answer["searched_rows"] < 3_000
    observed = np.mean([row[-1] for row in rows if rule(*row[:-1])])
    assert answer["rates"]["where_true"]["rate"] == pytest.approx(observed, abs=5e-4)


@pytest.fixture
def parts(tmp_path):
    rows = noisy_rows(1_200)
    files = [write(tmp_path / f"{at}.csv", "abcdy", rows[at * 200 :][:200]) for at in range(5)]
    files.append(write(tmp_path / "5.csv", "ydcba", [row[::-1] for row in rows[1_000:]]))
    return files, write(tmp_path / "whole.csv", "abcdy", rows)


def test_many_files_equal_one_with_any_workers(cli, parts):
    files, whole = parts
    expected = cli("learn", whole, "--json").json
    for workers in (1, 2):
        assert cli("learn", *files, "--workers", workers, "--json").json == expected
    write(files[2], "abcdey", [[0] * 6])
    assert "2.csv:1: the column 'e' is not in the first file" in cli("learn", *files).err


def test_a_cluster_gives_the_local_result_even_if_a_worker_dies(cli, parts, cluster):  # noqa: F811
    files, _ = parts
    expected = cli("learn", *files, "--json").json
    with cluster.killing_a_busy_worker():
        assert cli("learn", *files, "--scheduler", cluster.address, "--json").json == expected
    assert cli("learn", *files, "--scheduler", cluster.address, "--json").json == expected
    files[3].write_text("a,b,c,d,y\n1,1,1,1,1\n1,1\n0,0,0,0,0\n")
    assert "3.csv:3: this line" in cli("learn", *files, "--scheduler", cluster.address).err


def test_letter_case_and_unicode_form_do_not_split_a_category(cli, tmp_path):
    clean = [
        [city, a, int(city == "Malmö" and a)] for city in ("Malmö", "Oslo", "Rome") for a in (0, 1)
    ]
    forms = [str, str.upper, str, str.lower, str, partial(unicodedata.normalize, "NFD")]
    typed = [[form(city), *rest] for form in forms * 5 for city, *rest in clean]
    results = []
    for name, rows in {"clean": clean * 30, "typed": typed}.items():
        table = write(tmp_path / f"{name}.csv", ["city", "a", "y"], rows)
        results.append(cli("learn", table, "--out", tmp_path / "m.json", "--json").json)
    assert results[0] == results[1]
    assert "city == Malmö" in results[1]["formula"]
    shouted = write(tmp_path / "new.csv", ["city", "a"], [["MALMÖ", 1], ["OSLO", 1]])
    assert cli("predict", tmp_path / "m.json", shouted, "--json").json["probabilities"] == [1, 0]


def test_short_codes_keep_their_case(cli, tmp_path):
    rows = [[gene, int(gene == "Aa")] for gene in ("AA", "Aa", "aa")] * 30
    table = write(tmp_path / "genes.csv", ["gene", "y"], rows)
    assert cli("learn", table, "--json").json["formula"] == '"gene == Aa"'


def test_negative_amounts_may_be_written_as_in_accounts(cli, tmp_path):
    answers = []
    for form in ("-{}", "({})", "{}-"):
        rows = [[form.format(-n) if n < 0 else n, int(n > -10)] for n in range(-20, 20)] * 3
        answers.append(cli("learn", write(tmp_path / "t.csv", ["net", "y"], rows), "--json").json)
    assert answers[0] == answers[1] == answers[2]
