"""The process behind `solver.solve`: one JSON query in, one JSON answer out, line by line.

It runs as a script and imports nothing of rocheck, so that it starts quickly.
"""

import json
import os
import queue
import signal
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from typing import Any

import z3

MEMORY_MEGABYTES = 2048
_CORE_WORK = 20_000
_DIGITS = 30
_LONGEST_NUMERAL = 1000

Message = dict[str, Any]


def ask_z3(query: Message) -> Message:
    """Most queries are settled, core and all, by one short run that tracks the assertions.

    Tracking hampers z3, so the others are first solved without it.
    """
    if query["wants_core"]:
        reply = _Problem(query).tracked(min(query["work"], _CORE_WORK))
        if reply["status"] != "unknown":
            return reply
    problem = _Problem(query)
    reply = problem.untracked()
    if reply["status"] == "unsat" and query["wants_core"]:
        tracked = problem.tracked(3 * reply["work"] + _CORE_WORK)
        reply["core"] = tracked.get("core", problem.positions)
    return reply


class _Problem:
    """A query's assertions, in a fresh context, which makes the count of work repeatable.

    They are handed over through z3's C functions, since its Python classes cost as much as solving.
    """

    def __init__(self, query: Message) -> None:
        self.query, self.context = query, z3.Context()
        self.handle = self.context.ref()
        self.assertions = z3.parse_smt2_string(query["text"], ctx=self.context)
        self.positions = list(range(len(self.assertions)))

    def untracked(self) -> Message:
        solver = self._solver(self.query["work"], tracks=False)
        for position in self.positions:
            z3.Z3_solver_assert(self.handle, solver.solver, self._assertion(position))
        return self._reply(solver, self._check(solver, []))

    def tracked(self, work: int) -> Message:
        """An answer whose `unsat` comes with a core.

        Each assertion counts only where its switch is on. The core that z3 names is not taken on
        trust: a second run, with just those switches on, must find `unsat` too.
        """
        solver = self._solver(work, tracks=True)
        switches = [self._switch(position) for position in self.positions]
        for at, switch in enumerate(switches):
            guarded = z3.Z3_mk_implies(self.handle, switch, self._assertion(at))
            z3.Z3_solver_assert(self.handle, solver.solver, guarded)
        reply = self._reply(solver, self._check(solver, switches))
        if reply["status"] == "unsat":
            named = solver.unsat_core()
            needed = {self._entry(named, at).value for at in range(len(named))}
            core = [at for at, switch in enumerate(switches) if switch.value in needed]
            only = [switches[at] for at in core]
            if core != self.positions and self._check(solver, only) != z3.unsat:
                return {"status": "unknown"}
            reply["core"] = core
        return reply

    def _solver(self, work: int, *, tracks: bool) -> Any:
        if self.query["tactic"]:
            solver = z3.Tactic(self.query["tactic"], self.context).solver()
        elif tracks:  # the others would build a costly tactic, and then hand over to this one
            solver = z3.SimpleSolver(self.context)
        elif self.query["logic"] == "ALL":
            solver = z3.Solver(ctx=self.context)
        else:
            solver = z3.SolverFor(self.query["logic"], ctx=self.context)
        solver.set(rlimit=work, ctrl_c=False, unsat_core=tracks, **self.query["options"])
        return solver

    def _check(self, solver: Any, switches: list[Any]) -> Any:
        array = (z3.Ast * len(switches))(*switches)
        status = z3.Z3_solver_check_assumptions(self.handle, solver.solver, len(array), array)
        return z3.CheckSatResult(status)

    def _reply(self, solver: Any, status: Any) -> Message:
        reply: Message = {"status": str(status), "work": _work_of(solver.statistics())}
        if status == z3.unknown:
            reply["reason"] = solver.reason_unknown()
        elif status == z3.sat and self.query["wants_model"]:
            with suppress(z3.Z3Exception):  # z3 may say sat, and then fail to build a model
                reply["model"] = _values(solver.model())
        return reply

    def _switch(self, position: int) -> Any:
        name = z3.Z3_mk_string_symbol(self.handle, f"#{position}")
        switch = z3.Z3_mk_const(self.handle, name, z3.Z3_mk_bool_sort(self.handle))
        z3.Z3_inc_ref(self.handle, switch)  # it lasts as long as the context
        return switch

    def _assertion(self, position: int) -> Any:
        return self._entry(self.assertions, position)

    def _entry(self, terms: Any, position: int) -> Any:
        return z3.Z3_ast_vector_get(self.handle, terms.vector, position)


def _work_of(statistics: Any) -> int:
    for at in reversed(range(len(statistics))):  # it is among the last, and each look is slow
        name, value = statistics[at]
        if name == "rlimit count":
            return int(value)
    return 0


def _values(model: Any) -> dict[str, bool | str]:
    constants = (name for name in model if name.arity() == 0 and name.name()[0] != "#")
    values = {name.name(): _plain(model[name]) for name in constants}
    return {name: value for name, value in values.items() if value is not None}


def _plain(value: Any) -> bool | str | None:
    if z3.is_true(value) or z3.is_false(value):
        return bool(z3.is_true(value))
    if z3.is_algebraic_value(value):
        value = value.approx(_DIGITS)
    if z3.is_rational_value(value) or z3.is_int_value(value):
        numeral = str(value.as_string())
        return numeral if len(numeral) <= _LONGEST_NUMERAL else None
    return None


def ask_cvc5(query: Message) -> Message:
    import cvc5

    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("rlimit-per", str(query["work"]))
    for name, value in query["options"].items():
        solver.setOption(name, json.dumps(value))
    parser = cvc5.InputParser(solver)
    text = f"(set-logic {query['logic']})\n{query['text']}"
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "query")
    while not (command := parser.nextCommand()).isNull():
        if complaint := command.invoke(solver, parser.getSymbolManager()):
            return {"error": complaint}
    result = solver.checkSat()
    if result.isUnknown():
        return {"status": "unknown", "reason": str(result)}
    return {"status": str(result)}


def _limit_processor_time(seconds: float) -> None:
    """The signal's default action ends the process, even deep inside the solver."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _listen(lines: "queue.SimpleQueue[str]") -> None:
    for line in sys.stdin:
        lines.put(line)
    os._exit(0)  # the parent has gone, perhaps in the middle of a query


@lru_cache(maxsize=512)
def _answer(line: str) -> str:
    """Tactics often ask the same thing twice, and the answer depends on the query alone."""
    query = json.loads(line)
    _limit_processor_time(query["seconds"])
    try:
        reply = ask_z3(query) if query["solver"] == "z3" else ask_cvc5(query)
    except (z3.Z3Exception, RuntimeError) as error:
        if "memory" in str(error):
            os._exit(0)
        exhausted = any(sign in str(error) for sign in ("canceled", "resource limit"))
        reply = {"status": "unknown", "reason": "budget"} if exhausted else {"error": str(error)}
    _limit_processor_time(0)
    return json.dumps(reply)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    z3.set_param("memory_max_size", MEMORY_MEGABYTES)
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    while True:
        print(_answer(lines.get()), flush=True)


if __name__ == "__main__":
    serve()
