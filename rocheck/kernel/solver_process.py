"""The process behind `solver.solve`: one JSON query in, one JSON answer out, line by line.

It runs as a script and imports nothing of rocheck, so that it starts quickly.
"""

import json
import os
import queue
import signal
import sys
import threading
from typing import Any

import z3

MEMORY_MEGABYTES = 2048
_CORE_WORK = 20_000
_DIGITS = 30
_LONGEST_NUMERAL = 1000

Message = dict[str, Any]


def ask_z3(query: Message) -> Message:
    context = z3.Context()  # a fresh one makes the count of work repeatable
    assertions = z3.parse_smt2_string(query["text"], ctx=context)
    solver = _z3_solver(query, context, query["work"])
    solver.add(assertions)
    status = solver.check()
    work = next((value for name, value in solver.statistics() if name == "rlimit count"), 0)
    reply: Message = {"status": str(status), "work": work}
    if status == z3.unknown:
        reply["reason"] = solver.reason_unknown()
    elif status == z3.unsat and query["wants_core"]:
        reply["core"] = _core(query, assertions, 3 * work + _CORE_WORK)
    elif status == z3.sat and query["wants_model"]:
        model = solver.model()
        values = {name.name(): _plain(model[name]) for name in model if name.arity() == 0}
        reply["model"] = {name: value for name, value in values.items() if value is not None}
    return reply


def _z3_solver(query: Message, context: Any, work: int) -> Any:
    if query["tactic"]:
        solver = z3.Tactic(query["tactic"], context).solver()
    elif query["logic"] == "ALL":
        solver = z3.Solver(ctx=context)
    else:
        solver = z3.SolverFor(query["logic"], ctx=context)
    solver.set(rlimit=work, ctrl_c=False, **query["options"])
    return solver


def _core(query: Message, assertions: Any, work: int) -> list[int]:
    """A separate run, since tracking hampers z3; then a third, so that the core needs no trust."""
    everything = list(range(len(assertions)))
    tracker = _z3_solver(query, assertions.ctx, work)
    tracker.set(unsat_core=True)
    for position in everything:
        tracker.assert_and_track(assertions[position], f"#{position}")
    if tracker.check() != z3.unsat:
        return everything
    core = sorted(int(name.decl().name()[1:]) for name in tracker.unsat_core())
    checker = _z3_solver(query, assertions.ctx, work)
    checker.add([assertions[position] for position in core])
    return core if core == everything or checker.check() == z3.unsat else everything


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


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    z3.set_param("memory_max_size", MEMORY_MEGABYTES)
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    while True:
        query = json.loads(lines.get())
        _limit_processor_time(query["seconds"])
        try:
            reply = ask_z3(query) if query["solver"] == "z3" else ask_cvc5(query)
        except (z3.Z3Exception, RuntimeError) as error:
            if "memory" in str(error):
                return
            exhausted = any(sign in str(error) for sign in ("canceled", "resource limit"))
            reply = (
                {"status": "unknown", "reason": "budget"} if exhausted else {"error": str(error)}
            )
        _limit_processor_time(0)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve()
