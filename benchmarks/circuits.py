"""Reading and analyzing circuits and fault trees, beside SCRAM where it is installed."""

from __future__ import annotations

import random
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.harness import Row, duration, seconds_of, time_call, time_command
from rocheck.boolean.circuits.analysis import analyze
from rocheck.boolean.circuits.circuit import Builder, Circuit, Kind, Port, Signal
from rocheck.formats.circuits.files import read_design, write_circuit
from rocheck.formats.circuits.open_psa import write_open_psa

PUBLIC = Path(__file__).resolve().parents[2] / "shared" / "data"
PEER_SECONDS = 5
HARD_TREES = ("cea9601", "das9701", "edf9204", "edfpa14o")


def fault_tree(gates: int, *, shared: float, seed: int = 0) -> Circuit:
    """Alternating gates of three inputs, of which a share also read an event of a nearby gate."""
    rng = random.Random(seed)
    build = Builder(f"e{number}" for number in range(2 * gates + 1))
    layer, kind = list(build.inputs), Kind.OR
    while len(layer) > 1:
        above = []
        for start in range(0, len(layer), 3):
            reads = layer[start : start + 3]
            if rng.random() < shared:
                middle = start * len(build.inputs) // len(layer)
                reads.append(rng.choice(build.inputs[max(middle - 30, 0) : middle + 30]))
            above.append(build.add(kind, reads))
        layer, kind = above, Kind.AND if kind is Kind.OR else Kind.OR
    return build.finish([Port("top", layer[0])])


def chain(gates: int) -> Circuit:
    build = Builder(f"e{number}" for number in range(gates + 1))
    signal, *rest = build.inputs
    for number, other in enumerate(rest):
        signal = build.add(Kind.AND if number % 2 else Kind.OR, [signal, other])
    return build.finish([Port("top", signal)])


def multiplier(bits: int) -> Circuit:
    """The middle bit of a product, whose diagram is exponential under every order."""
    build = Builder(f"{word}{bit}" for word in "ab" for bit in range(bits))
    total: list[Signal] = [0] * bits
    for shift, left in enumerate(build.inputs[:bits]):
        carry = 0
        for place, right in enumerate(build.inputs[bits : 2 * bits - shift], shift):
            terms = [total[place], build.and_([left, right]), carry]
            total[place], carry = build.xor(terms), build.at_least(2, terms)
    return build.finish([Port("middle", total[-1])])


def run_scram(path: Path, timeout: float | None = None) -> None:
    """The exact probability and importances, with only the cut sets of one event."""
    words = ["scram", "--bdd", "--probability=1", "--importance=1", "--limit-order=1", path]
    subprocess.run(words, capture_output=True, check=True, timeout=timeout)


def scram(path: Path) -> str:
    if path.suffix != ".xml" or not shutil.which("scram"):
        return ""
    try:
        return f"SCRAM, {duration(seconds_of(partial(run_scram, path, PEER_SECONDS)))}"
    except subprocess.TimeoutExpired:
        return f"SCRAM, over {PEER_SECONDS} s"
    except subprocess.CalledProcessError:
        return "SCRAM fails"


def _hard(paths: list[Path]) -> Iterator[Row]:
    """`analyze` also counts all minimal cut sets, which SCRAM is not asked to do."""
    time_command("analyze", paths[-2], "--json", repeats=1)  # compiles the loops, once for all
    timings, peers = [], []
    for path in paths:
        timings.append(time_command("analyze", path, "--json", repeats=1))
        peers += [seconds_of(partial(run_scram, path))] if shutil.which("scram") else []
        yield Row(
            f"`analyze` {path.name}", timings[-1], f"SCRAM, {duration(peers[-1])}" if peers else ""
        )
    if peers:
        total = replace(timings[1], seconds=sum(timing.seconds for timing in timings))
        name, peer = "`analyze`, those four hard trees together", f"SCRAM, {duration(sum(peers))}"
        yield Row(name, total, peer, "at most SCRAM's time", total.seconds <= sum(peers))


def measure(quick: bool) -> Iterator[Row]:
    public = sorted([*PUBLIC.glob("fault-trees/*"), *PUBLIC.glob("circuits/*")])
    easy = [path for path in public if path.stem not in HARD_TREES]
    for path in easy[-2:] if quick else easy:
        timing = time_command("analyze", path, "--json")
        yield Row(f"`analyze` {path.name}", timing, scram(path), "2 s", timing.seconds <= 2)
    if public and not quick:
        yield from _hard([path for path in public if path.stem in HARD_TREES])
    with tempfile.TemporaryDirectory() as folder:
        for gates in (1_000,) if quick else (1_000, 10_000):
            yield from _generated(gates, Path(folder))
        if not quick:
            write_circuit(multiplier(32), path := Path(folder) / "multiplier.aig")
            refusal = time_command("analyze", path, repeats=1, status=2)
            yield Row("`analyze` refuses a 32-bit multiplier at the limit of time", refusal)


def _generated(gates: int, folder: Path) -> Iterator[Row]:
    tangled = fault_tree(gates, shared=0.1)
    for name, circuit in [
        ("read-once tree", fault_tree(gates, shared=0)),
        ("chain", chain(gates)),
        ("tree with shared events", tangled),
    ]:
        path = folder / "tree.xml"
        path.write_text(write_open_psa(circuit, dict.fromkeys(circuit.inputs, 0.01)))
        timing = time_command("analyze", path, "--json", repeats=1)
        yield Row(f"`analyze`, {name}, {gates:,} gates", timing, scram(path))
    timing = time_call(lambda: analyze(tangled), repeats=1)
    yield Row(f"Python `analyze`, tree with shared events, {gates:,} gates", timing)
    for suffix in ("bench", "blif", "aig"):
        path = folder / f"tree.{suffix}"
        writing = time_call(partial(write_circuit, tangled, path), repeats=1)
        yield Row(f"write {suffix}, {gates:,} gates", writing)
        yield Row(
            f"read {suffix}, {gates:,} gates", time_call(partial(read_design, path), repeats=1)
        )
    rows = np.random.default_rng(0).integers(2, size=(4_096, len(tangled.inputs)), dtype=bool)
    singly = seconds_of(lambda: tangled.run(rows[0].tolist(), True)) * len(rows)
    yield Row(
        f"evaluate {gates:,} gates on {len(rows):,} rows",
        time_call(lambda: tangled.evaluate(rows), repeats=1),
        f"one row at a time, {duration(singly)} (extrapolated)",
    )
