"""What survives in the cache, and what must not."""

import threading
from dataclasses import replace

import psutil
import pytest

from rocheck.base import cache
from rocheck.kernel import theorems as kernel
from rocheck.language.parsing import Source
from rocheck.proof import api, stored, verification
from rocheck.proof.outcome import Outcome
from rocheck.proof.verification import Verifier

MANY = "".join(f"claim c{n} show {n} >= 0\n" for n in range(10))


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    return tmp_path / "rocheck" / "results.sqlite"


def verifier(text):
    return Verifier((Source("my.spec", text),))


@pytest.mark.parametrize("kept", [0, 50, 5000])
def test_a_truncated_store_is_rebuilt(store, kept):
    cache.remember({str(n): "x" * n for n in range(500)})
    store.write_bytes(store.read_bytes()[:kept])
    assert cache.recall(["499"]) == {}
    cache.remember({"key": "value"})
    assert cache.recall(["key"]) == {"key": "value"}


def test_a_run_that_is_stopped_keeps_what_it_had_reached():
    def stop(progress):
        raise KeyboardInterrupt

    stopped = replace(verifier(MANY), progress=stop)
    with pytest.raises(KeyboardInterrupt):
        stopped.verify(stopped.select())
    assert 0 < len(verifier(MANY).outstanding(stopped.select())) < 10


def test_a_proof_is_void_once_a_lemma_that_it_found_unasked_has_changed():
    text = "claim a show exp(0) == 2 claim lemma show exp(0) == {}"
    claims = verifier(text.format(2)).catalog
    stored.remember(
        {claims["a"]: Outcome(kernel.certify(claims["a"], kernel.cite(claims["lemma"])))}
    )
    for value, count in ((2, 1), (1, 0)):
        claims = verifier(text.format(value)).catalog
        assert len(stored.recall([claims["a"]], claims)) == count


def test_prove_recalls_the_bundled_lemmas_and_judges_its_own_claim_afresh(monkeypatch):
    judged, judge = [], verification.judge

    def noting(claim, *others, **options):
        judged.append(claim.id)
        return judge(claim, *others, **options)

    monkeypatch.setattr(verification, "judge", noting)
    for expected in (["claim", "range.count"], ["claim"]):
        monkeypatch.setattr(api, "_LEMMAS", {})
        judged.clear()
        text = "sum(t in 1..n: 1) == n proof { use range.count(1, n) by arithmetic }"
        assert api.prove(text, for_="n in natural").verdict == "proved"
        assert judged == expected


def test_threads_that_have_ended_leave_no_solver_behind():
    before, verdicts = psutil.Process().children(), []

    def work(n):
        verdicts.append(api.prove(f"y^2 + {n} >= 2*y - 1", for_="y in real").verdict)

    threads = [threading.Thread(target=work, args=(n,)) for n in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert verdicts == ["proved"] * 8
    assert len(psutil.Process().children()) <= len(before)


def test_a_lemma_that_is_named_but_not_needed_is_left_out_with_its_own_lemmas():
    text = """claim lemma for a(assignment) in real show E[abs(a(point))] == E[abs(-a(point))]
          proof { pointwise }
        claim a show 1 < 2 proof { use lemma }"""
    results = verifier(text).verify(["a"]).results
    assert {id_: result.verdict for id_, result in results.items()} == {"a": "proved"}
