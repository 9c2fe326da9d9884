import gzip

import numpy as np
import pytest

from rocheck.formats.tables.reader import read_chunks


def test_rows_follow_the_formula(cli, tmp_path):
    path = tmp_path / "rows.csv"
    run = cli("sample", "0.1 + 0.8*a*~b", "--rows", "4e4", "--p", "a=0.3", "--out", path, "--json")
    a, b, y = np.loadtxt(path, delimiter=",", skiprows=1).T
    assert path.read_text().startswith("a,b,y\n")
    assert (run.json["rows"], run.json["positives"]) == (len(y), y.sum()) and len(y) == 40_000
    means = [a.mean(), b.mean(), y[a > b].mean(), y[a <= b].mean()]
    assert means == pytest.approx([0.3, 0.5, 0.9, 0.1], abs=0.015)


def test_the_seed_fixes_the_rows_in_every_format(cli, tmp_path):
    def written(name, seed):
        cli("sample", "a | b", "--rows", 50, "--out", tmp_path / name, "--seed", seed)
        return (tmp_path / name).read_bytes()

    tabs = gzip.decompress(written("a.tsv.gz", 1))
    assert tabs == written("a.csv", 1).replace(b",", b"\t") != written("b.tsv", 2)


def test_hostile_names_stay_text_and_read_back(cli, tmp_path):
    path = tmp_path / "rows.csv"
    cli("sample", '"=1+1" & "a,""b""" & "x;y"', "--rows", 20, "--out", path)
    assert path.read_text().startswith("'=1+1,")
    assert list(next(read_chunks(path)).cells) == ["=1+1", 'a,"b"', "x;y", "y"]


def test_refusals_lose_nothing(cli, tmp_path):
    (path := tmp_path / "f.txt").write_text("x & z")
    assert "--label" in cli("sample", "x & y", "--rows", 5, "--out", path).err
    assert "repeated" in cli("sample", 'a & " a"', "--rows", 5, "--out", path).err
    assert "also an input" in cli("sample", path, "--rows", 5, "--out", path).err
    assert cli("sample", "x", "--rows", "1e30", "--out", path).status == 2
    assert path.read_text() == "x & z"
    assert cli("sample", "x & y", "--rows", 5, "--label", "t", "--out", path).status == 0
