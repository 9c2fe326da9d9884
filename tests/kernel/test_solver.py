from fractions import Fraction

import z3

from rocheck.kernel.solver import Query, overruns_limited, solve, start_solver
from rocheck.kernel.solver_process import ask_z3

REALS = "".join(f"(declare-const {name} Real)" for name in "abcd")


def power(name, exponent):
    return f"(* {' '.join([name] * exponent)})"


HARD = f"""{REALS}
    (assert (= (+ {power("a", 201)} (* a b c d) {power("b", 77)}) (* {power("c", 150)} d)))
    (assert (= (+ {power("c", 131)} (* a a b) {power("d", 99)}) (+ 3.0 {power("a", 50)})))
    (assert (> (* a b) 2.0)) (assert (= (+ {power("b", 91)} c) (* 7.0 {power("d", 45)} a)))"""


def test_a_model_is_exact_and_a_core_is_enough():
    found = solve(Query(f"{REALS}(assert (= (* 3.0 a) 1.0))", wants_model=True))
    assert found.model["a"] == Fraction(1, 3)
    text = f"{REALS}(assert (> a 1.0))(assert (> b 0.0))(assert (< a 0.0))"
    assert solve(Query(text, wants_core=True)).core == (0, 2)


def test_an_answer_stands_where_z3_fails_to_build_its_model(monkeypatch):
    def fail(solver):
        raise z3.Z3Exception("model is not available")

    monkeypatch.setattr(z3.Solver, "model", fail)
    reply = ask_z3(vars(Query(f"{REALS} (assert (> a b))", wants_model=True)))
    assert reply["status"] == "sat"
    assert "model" not in reply


def test_the_count_of_work_is_repeatable():
    query = Query(f"{REALS}(assert (< (+ (* a a) (* b b)) (* 2.0 a b)))", "QF_NRA")
    assert len({(answer.status, answer.work) for answer in map(solve, [query] * 3)}) == 1


def test_work_that_keeps_overrunning_is_given_up():
    with overruns_limited(1):
        solve(Query(HARD, "QF_NRA", work=0, seconds=0.2, tactic="qfnra-nlsat"))
        assert solve(Query("(assert false)")).status == "unknown"
    assert solve(Query("(assert false)")).status == "unsat"


def test_a_killed_query_is_not_run_again():
    hard = Query(HARD, "QF_NRA", work=0, seconds=0.2, tactic="qfnra-nlsat")
    with overruns_limited(2):
        assert "killed" in solve(hard).reason
        assert "keeps overrunning" in solve(hard).reason
        assert solve(Query("(assert false)")).status == "unsat"


def test_a_grace_cuts_a_querys_own_time_short():
    with overruns_limited(1, grace=0.2):
        answer = solve(Query(HARD, "QF_NRA", work=0, seconds=3600, tactic="qfnra-nlsat"))
    assert "killed" in answer.reason


def test_a_solver_that_overruns_is_killed_and_replaced():
    process = start_solver()
    answer = solve(Query(HARD, "QF_NRA", work=0, seconds=0.2, tactic="qfnra-nlsat"))
    assert (answer.status, process.poll() is not None) == ("unknown", True)
    assert solve(Query("(assert false)")).status == "unsat"
