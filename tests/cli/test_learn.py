import csv
import re
import unicodedata
from datetime import date, timedelta
from functools import partial
from itertools import product

import numpy as np
import pytest
from scipy.stats import binomtest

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


def test_an_id_is_left_out_and_named_above_the_rule_if_it_would_matter(cli, tmp_path):
    rows = [[at, f"p{at}", *row] for at, row in enumerate(noisy_rows(300))]
    out = cli("learn", data := write(tmp_path / "t.csv", ["", "who", *"abcdy"], rows)).out
    assert out.startswith("Rule for") and "Left out as ids (--use keeps one): column 1, who." in out
    rows = [[at, *row] for at, row in enumerate(sorted(noisy_rows(300), key=lambda row: row[-1]))]
    before, _, _ = cli("learn", write(data, ["id", *"abcdy"], rows)).out.partition("Rule for")
    assert "Left out as an id, though it says much about the target: id." in before
    kept = cli("learn", data, "--use", "id", "--json").json
    assert kept["rule"].startswith("id > ") and kept["leak"] == "id"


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
    exact = exact.rename(exact.with_suffix(".json"))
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
    held = [row[-1] for row in rows if rule(*row[:-1])]
    assert (answer["bands"][-1]["rows"], answer["bands"][-1]["positives"]) == (len(held), sum(held))
    assert answer["bands"][-1]["high"] == pytest.approx(np.mean(held), abs=5e-4)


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


def test_an_unknown_ending_is_refused_before_any_work(cli, exact, tmp_path):
    run = cli("learn", exact, "--out", tmp_path / "rule.py")
    assert run.status == 2 and "(.sql)" in run.err and not (tmp_path / "rule.py").exists()


def test_one_class_against_the_rest(cli, tmp_path):
    rows = [[*row, "cat" if rule(*row) else ("dog", "eel")[row[3]]] for row in TRUTH * 5]
    data = write(tmp_path / "t.csv", "abcdy", rows)
    assert "--positive" in cli("learn", data).err
    answer = cli("learn", data, "--positive", "Cat", "--json").json
    assert (answer["rule"], answer["positive"]) == ("(a AND NOT b) OR c", "cat")


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("age", list(range(18, 78))),
        ("dose", list(range(0, 1000, 5))),
        ("day", [str(date(2024, 1, 1) + timedelta(at)) for at in range(90)]),
        ("day", [f"{date(2023, 12, 1) + timedelta(at):%d/%m/%Y}" for at in range(90)]),
        ("seen", [f"2024-01-01T10:{at // 6:02}:{at % 6}0Z" for at in range(90)]),
    ],
)
def test_a_sorted_column_gets_its_threshold(cli, tmp_path, name, cells):
    labels = [int(at > len(cells) // 2) for at in range(len(cells))]
    rows = [[cell, at % 2, labels[at]] for at, cell in enumerate(cells)]
    data, model = write(tmp_path / "t.csv", [name, "a", "y"], rows), tmp_path / "m.json"
    answer = cli("learn", data, "--out", model, "--json").json
    assert answer["rule"].startswith(f"{name} > ") and answer["literals"] == 1
    assert name == "age" or name == "dose" or answer["rule"].startswith(f"{name} > 2024-0")
    assert cli("predict", model, data, "--json").json["probabilities"] == labels


def trend_rows(random, count=900):
    age, pay = random.integers(18, 90, count), random.lognormal(3, 0.5, count).round(1)
    town = random.choice(["Oslo", "Rome", "Köln", "Lima", ""], count)
    odds = (age - 50) / 12 - (pay - 20) / 10 + 1.5 * np.isin(town, ["Oslo", "Lima"]) - 1
    labels = (random.random(count) < 1 / (1 + np.exp(-odds))).astype(int)
    return [*map(list, zip(age, pay, town, random.integers(0, 4, count), labels, strict=True))]


MULTIPLEXOR = [[s, a, b, 1, a if s else b] for s, a, b in product((0, 1), repeat=3)] * 25


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("table", ["trend", "multiplexor", "plain"])
def test_every_printed_rate_is_a_count_of_rows(cli, tmp_path, table, weighted):
    rows = {
        "trend": trend_rows(np.random.default_rng(0)),
        "multiplexor": MULTIPLEXOR,
        "plain": [[*row[:3], 2, row[4]] for row in noisy_rows(600)],
    }[table]
    data, model = write(tmp_path / "t.csv", "abcwy", rows), tmp_path / "m.json"
    options = ["--weight" if weighted else "--ignore", "w", "--out", model]
    bands = cli("learn", data, *options, "--json").json["bands"]
    printed = re.findall(
        r"([\d,]+) +([\d,]+) +([\d.]+)% +([\d.]+)% to ([\d.]+)%\n", cli("learn", data, *options).out
    )
    chances = np.array(cli("predict", model, data, "--json").json["probabilities"])
    weights, labels = np.array([[row[3] if weighted else 1, row[4]] for row in rows]).T
    assert sum(band["rows"] for band in bands) == len(rows)
    for band, line in zip(bands, reversed(printed), strict=True):
        inside = (chances >= band["low"]) & (chances <= band["high"])
        assert (band["rows"], band["positives"]) == (inside.sum(), labels[inside].sum())
        count, positives, rate, low, high = (float(cell.replace(",", "")) for cell in line)
        assert (count, positives) == (weights[inside].sum(), (weights * labels)[inside].sum())
        interval = binomtest(int(positives), int(count)).proportion_ci(method="wilson")
        expected = [100 * share for share in (positives / count, *interval)]
        assert [rate, low, high] == pytest.approx(expected, abs=0.06)


def test_copies_of_a_row_are_never_both_fitted_and_scored(cli, tmp_path):
    random = np.random.default_rng(0)
    rows = [[*random.random(4).round(3), random.integers(2)] for _ in range(80)]
    once = cli("learn", write(tmp_path / "1.csv", "abcdy", rows), "--json").json
    tenfold = cli("learn", write(tmp_path / "10.csv", "abcdy", rows * 10), "--json").json
    assert tenfold["formula"] == once["formula"] and tenfold["log_loss"] > 0.66


def test_the_rule_can_be_bounded(cli, tmp_path):
    data = tmp_path / "s.csv"
    cli("sample", "0.3*a + 0.3*b + 0.2*c + 0.2*d", "--rows", 3000, "--out", data)
    assert "MIX" in cli("learn", data, "--json").json["rule"]
    assert "MIX" not in cli("learn", data, "--no-mix", "--json").json["rule"]
    assert set(cli("learn", data, "--max-tests", 2, "--json").json["influence"]) == {"a", "b"}


def test_only_a_stand_in_for_a_column_of_the_rule_gets_a_note(cli, tmp_path):
    random, rows = np.random.default_rng(0), noisy_rows(800)
    header = [*"abcd", "echo", "y"]
    for source, notes in ((3, 0), (2, 1)):
        echoed = [[*r[:4], r[source] ^ (random.random() < 0.98), r[4]] for r in rows]
        answer = cli("learn", write(tmp_path / "t.csv", header, echoed), "--json").json
        assert len(answer["notes"]) == notes
    assert answer["dependence"]["columns"] == ["c", "echo"]
    pearson = np.corrcoef(np.array(echoed).T)[2, 4]
    assert answer["dependence"]["correlation"] == pytest.approx(pearson)


def test_predict_explains_rows_and_counts_unseen_categories(cli, tmp_path):
    towns = ["Oslo", "Rome", "Lima"]
    rows = [[town, a, int(town == "Oslo" or a)] for town in towns for a in (0, 1)] * 20
    cli("learn", write(tmp_path / "t.csv", ["town", "a", "y"], rows), "--out", tmp_path / "m.json")
    new = write(tmp_path / "new.csv", ["town", "a"], [["OSLO", 0], ["Bern", 1], ["Bern", 0]])
    run = cli("predict", tmp_path / "m.json", new, "--explain")
    assert run.out.splitlines()[:2] == [
        "probability,reasons",
        "1,town = Oslo (+0.5); a = no (-0.17)",
    ]
    assert "2 cells of column 'town' held a category that the model has never seen" in run.err
    assert cli("predict", tmp_path / "m.json", new, "--json").json["unseen"] == {"town": 2}
