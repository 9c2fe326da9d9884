import numpy as np
import pytest

from rocheck.formats.circuits.files import read_design


@pytest.mark.parametrize("suffix", [".blif", ".bench", ".aig", ".aag"])
def test_the_circuit_reads_back_with_the_stated_error(cli, tmp_path, suffix):
    out = tmp_path / f"g{suffix}"
    run = cli("approximate", "a & b | c & d & ~e", "--epsilon", "0.1", "--out", out, "--json")
    circuit = read_design(out).circuit
    rows = np.arange(32)[:, None] >> np.arange(5) & 1 == 1
    a, b, c, d, e = rows.T
    assert circuit.inputs == tuple("abcde")
    wrong = circuit.evaluate(rows)[:, 0] != (a & b | c & d & ~e)
    assert run.json["error"] == wrong.mean() <= 0.1


@pytest.mark.parametrize("output", ["329", "432"])
def test_c432(cli, shared, tmp_path, output):
    source, out = shared / "data" / "circuits" / "c432.bench", tmp_path / "g.blif"
    assert (
        cli("approximate", source, "--output", output, "--epsilon", "0.02", "--out", out).status
        == 0
    )
    design = read_design(source)
    rows = np.random.default_rng(7).random((50_000, 36)) < 0.5
    truth = design.circuit.cone(*design.ports(output), all_inputs=True).evaluate(rows)
    assert np.mean(read_design(out).circuit.evaluate(rows) != truth) <= 0.02


def test_a_failure_or_a_bad_name_leaves_files_alone(cli, tmp_path):
    source, out = tmp_path / "f.bench", tmp_path / "g.bench"
    source.write_text(text := "INPUT(a)\nINPUT(b)\nOUTPUT(y)\ny = AND(a, b)\n")
    out.write_text("earlier")
    for words, cause in [
        (["--epsilon", "0.1", "--out", out, "--budget", "2"], "budget of 2 queries"),
        (["--epsilon", "0.1", "--out", source], "also an input"),
        (["--epsilon", "0.1", "--out", tmp_path / "g.txt"], "must end in"),
        (["--epsilon", "0", "--out", out], "above 0"),
    ]:
        run = cli("approximate", source, *words)
        assert run.status == 2 and cause in run.err
    assert (source.read_text(), out.read_text()) == (text, "earlier")
