"""BENCH, BLIF, PLA and AIGER."""

import gzip
import shutil
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocheck.base.errors import InputError, LimitError
from rocheck.formats.circuits.files import read_design, write_circuit
from rocheck.formats.circuits.open_psa import write_open_psa
from tests.boolean.circuits import circuits, tables_of

TWO = "INPUT(a)\nINPUT(b)\nOUTPUT(y)\n"
MODEL = ".model m\n.inputs a b\n.outputs y\n"
NAND = ".model nand\n.inputs p q\n.outputs r\n.names p q r\n11 0\n.end\n"
PLA = ".i 2\n.o 1\n.ob y\n"

# The values of y at ab = 00, 01, 10, 11.
READABLE = [
    ("bench", TWO + "y = NOR(n, b)  # late\nn = not (a)", "0010"),
    ("bench", TWO + "y = XNOR(a, b, a)", "1010"),
    ("bench", TWO + "one = vdd\nz = gnd\nw = OR(z, b)\ny = AND(one, w)", "0101"),
    ("bench", TWO + "y = LUT 0x2 ( a, b )", "0010"),
    ("blif", MODEL + ".names a b y\n1- 1\n-1 1\n.end", "0111"),
    ("blif", MODEL + ".names a \\\n b y\n1\\\n0 0", "1101"),
    ("blif", MODEL + ".names one b y\n11 1\n.names one\n1", "0101"),
    ("blif", MODEL + ".default_input_arrival 0 0\n.names y", "0000"),
    ("bench", TWO + "n = NOT(b)\ny = MUX(a, b, n)", "1001"),
    ("blif", NAND + MODEL + ".subckt nand p=a q=b r=y\n.end", "1110"),
    ("pla", PLA + "11 1\n.e\nThat is all", "0001"),
    ("aig", "aig 3 2 0 1 1\n7\n\x01\x02o0 y\ncn\x00\x00\x00\x02m\x00", "0111"),
    ("blif", ".names a b y\n01 1", "0100"),
    ("blif", MODEL + ".conn b y", "0101"),
    ("blif", MODEL + ".names a b y\n11 1\n.exdc\n.names a b y\n00 1\n.end", "-001"),
    ("blif", MODEL + ".subckt nand p=a q=a r=p\n.subckt nand r=y p=p q=b\n.end\n" + NAND, "1011"),
    ("pla", PLA + "11 1\n00 -\n01 0\n10 ~\n.e", "-001"),
    ("pla", PLA + ".type f\n11 1\n00 -", "0001"),
    ("pla", PLA + ".type fr\n11 1\n00 0\n01 -", "0--1"),
    ("pla", PLA + ".type fdr\n11 1\n00 0\n01 -\n10 0", "0-01"),
    ("pla", PLA + ".type r\n00 0\n01 -", "0111"),
    ("pla", PLA + ".type dr\n00 0\n01 -", "0-11"),
    ("pla", PLA + ".type esop\n1- 1\n-1 1", "0110"),
    ("pla", PLA + ".phase 0\n1 2|4\n00\n2\n01 3", "-011"),
    ("aag", "aag 7 2 0 1 2\n2\n14\n9\n8 6 2\n6 15 1\no0 y\nc\nanything", "1101"),
    ("aag", "aag 3 2 0 0 1 1\n2\n4\n6\n6 2 4\nb0 y", "0001"),
    ("aig", "aig 3 2 0 1 1\n7\n\x01\x02o0 y\n", "0111"),
]
NESTED = "".join(
    f".model m{n}\n.inputs a\n.outputs y"
    f"\n.subckt m{n + 1} a=a y=t\n.subckt m{n + 1} a=t y=y\n.end\n"
    for n in range(60)
)
REFUSED = [
    ("bench", TWO + "y = DFF(a)", 4, "latch"),
    ("bench", TWO + "y = AND(a, z)\nz = NOT(y)", 5, "loop: y -> z -> y"),
    ("bench", TWO + "y = AND(a, b)\nz = NOT(c)", 5, "c is used but never defined"),
    ("bench", TWO, 3, "y is used but never defined"),
    ("bench", TWO + "y = OR(a, b)\na = NOT(b)", 5, "a is already defined on line 1"),
    ("bench", TWO + "y = NOT(a, b)", 4, "cannot have 2 inputs"),
    ("bench", TWO + "y = MAJ(a, b, a)", 4, "unknown gate"),
    ("bench", TWO + "y = LUT 0xff (a, b)", 4, "fits its inputs"),
    ("bench", TWO + "y = AND(a b)", 4, "expected INPUT"),
    ("bench", "", None, "no output"),
    ("blif", MODEL + ".latch a y 0", 4, "latch"),
    ("blif", MODEL + ".names a y y\n11 1", 4, "loop"),
    ("blif", MODEL + ".names a c y\n11 1", 4, "c is used but never defined"),
    ("blif", MODEL + ".names a b y\n11 1\n00 0", 6, "all end in 1 or all in 0"),
    ("blif", MODEL + ".names a b y\n1 1", 5, "expected 2 of"),
    ("blif", MODEL + ".gate and2 A=a B=b O=y", 4, "cell library"),
    ("blif", MODEL + ".search other.blif", 4, "another file"),
    ("blif", MODEL + ".subckt m a=a b=b y=y", 4, "contains itself"),
    ("blif", MODEL + ".subckt nor p=a", 4, "not defined in this file"),
    ("blif", MODEL + ".subckt nand x=a\n.end\n" + NAND, 4, "no port x"),
    ("blif", MODEL + ".subckt nand p=a r=y\n.end\n" + NAND, 9, "q is used but never defined"),
    ("blif", MODEL + ".subckt box\n.end\n.model box\n.blackbox", 7, "black box"),
    ("blif", MODEL + ".end\n.names y", 5, "after .end"),
    ("blif", NESTED + ".model m60\n.inputs a\n.outputs y\n.conn a y", 257, "1,000,000 signals"),
    ("pla", PLA + "1 1\n11 1", 4, "row of 2 inputs and 1 outputs"),
    ("pla", PLA + "1~ 1", 4, "'~' cannot stand"),
    ("pla", PLA + ".type fr\n00 0\n1- 1\n-1 0", 6, "line 7 sets it to 0"),
    ("pla", PLA + ".p 2\n11 1", 4, "ends after 1 rows"),
    ("pla", PLA + ".ilb a a", 4, "same name"),
    ("pla", ".mv 3 1 4 2", 1, "binary signals"),
    ("pla", ".i 99999999999\n.o 1", 1, "1,000,000 signals"),
    ("aag", "aag 1 0 1 1 0\n2 3\n2", 1, "latches"),
    ("aag", "aag 2 1 0 1 1\n2\n4\n4 5 2", 4, "loop"),
    ("aag", "aag 3 1 0 1 1\n2\n4\n4 6 2", 4, "literal 6 is used but never defined"),
    ("aag", "aag 2 1 0 1 1\n2\n4", 3, "the end of the file"),
    ("aag", "aag 2 2 0 1 0\n2\n4\n2\ni0 a\ni1 a", 6, "two inputs"),
    ("aag", "aag 1 1 0 1 0 0 1\n2\n2\n2", 1, "constraints"),
    ("aig", "aig 3 2 0 1 1\n6\n\x02", 2, "cut short"),
    ("aig", "aig 3 2 0 1 1\n6\n\x02\x7f", 2, "damaged"),
    ("aig", "aig 99999999999 99999999999 0 1 0\n2", 1, "1,000,000 signals"),
    ("v", "module m;", None, "must end in"),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("circuits")

    def read(suffix, content):
        path = folder / f"circuit.{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_design(path).circuit

    read.folder = folder
    return read


@pytest.mark.parametrize(("suffix", "text", "table"), READABLE)
def test_a_file_has_the_function_that_its_format_defines(read, suffix, text, table):
    assert tables_of(read(suffix, text)) == {"y": table}
    if suffix != "aig":
        saved_on_windows = "\ufeff\r\n" + text.replace("\n", " \r\n")
        assert tables_of(read(suffix.upper(), saved_on_windows)) == {"y": table}


@pytest.mark.parametrize(("suffix", "text", "line", "cause"), REFUSED, ids=lambda v: str(v)[-25:])
def test_a_fault_is_refused_with_its_line_and_cause(read, suffix, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(suffix, text)
    assert caught.value.position.line == line
    assert isinstance(caught.value, LimitError) == ("1,000,000" in cause)


def test_a_gzipped_file_is_read_unless_it_is_damaged_or_endless(read):
    suffix, text, table = READABLE[0]
    packed = gzip.compress(text.encode())
    assert tables_of(read(f"{suffix}.GZ", packed)) == {"y": table}
    with pytest.raises(InputError, match="damaged gzip"):
        read(f"{suffix}.gz", packed[:-9])
    with pytest.raises(LimitError, match="unzips to more"):
        read(f"{suffix}.gz", gzip.compress(b"\n" * 1_000_000) * 100)


ABC_WRITERS = {
    "lut.bench": "strash; if -K 3; write_bench",
    "gates.bench": "strash; write_bench -l",
    "blif": "strash; if -K 4; write_blif",
    "pla": "collapse; write_pla",
    "aig": "strash; write_aiger -s",
    "gia.aig": "strash; &get -n; &if -K 3; &w",
}


@pytest.mark.skipif(not shutil.which("berkeley-abc"), reason="needs berkeley-abc")
@settings(max_examples=6)
@given(circuits(st.just("abcde"), outputs=3), st.sampled_from(["bench", "blif", "aig"]))
def test_abc_reads_what_is_written_and_its_files_are_read(read, circuit, suffix):
    write_circuit(circuit, read.folder / f"ours.{suffix}")
    script = [f"read ours.{suffix}; {words} abc.{end}" for end, words in ABC_WRITERS.items()]
    for stale in read.folder.glob("abc.*"):
        stale.unlink()
    command = ["berkeley-abc", "-c", "; ".join(script)]
    subprocess.run(command, cwd=read.folder, check=True, capture_output=True)
    for end in ABC_WRITERS:
        assert tables_of(read_design(read.folder / f"abc.{end}").circuit) == tables_of(circuit)


ODD = [
    "n4",
    "n6",
    "g1",
    "a b",
    "a_b",
    "x=1",
    "#",
    "a\\",
    "--",
    "<&>",
    "é",
    "",
    "l\nm",
    " c",
    ".end",
]
NAMES = st.sampled_from(ODD) | st.text(max_size=3)


@pytest.mark.parametrize("suffix", ["bench", "blif", "aag", "aig", "xml"])
@given(
    circuits(st.lists(NAMES, max_size=5, unique=True), outputs=4),
    st.lists(NAMES, min_size=4, max_size=4, unique=True),
    st.booleans(),
)
def test_what_is_written_reads_back(read, suffix, circuit, names, pass_through):
    ports = [port._replace(name=name) for port, name in zip(circuit.outputs, names, strict=True)]
    if pass_through and circuit.inputs:
        ports[1] = ports[1]._replace(name=circuit.inputs[0], signal=2)
    circuit = replace(circuit, outputs=tuple(ports))
    if suffix == "xml":
        again = read(suffix, write_open_psa(circuit))
    else:
        write_circuit(circuit, read.folder / f"written.{suffix}")
        again = read_design(read.folder / f"written.{suffix}").circuit
    assert again.inputs == circuit.inputs
    assert [port.name for port in again.outputs] == [port.name for port in ports]
    assert tables_of(again) == tables_of(circuit)


@given(st.sampled_from(READABLE), st.randoms(use_true_random=True))
def test_a_damaged_file_is_read_or_refused_with_its_name(read, sample, rng):
    suffix, text, _ = sample
    for _ in range(20):
        content = bytearray(text.encode())
        for _ in range(rng.randint(1, 3)):
            start, other = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
            patch = rng.choice([b"", rng.randbytes(1), b"\n", content[other : other + 9]])
            content[start : start + rng.randint(0, 3)] = patch
        try:
            assert read(suffix, content).outputs
        except InputError as error:
            assert error.position.source.endswith(suffix)
