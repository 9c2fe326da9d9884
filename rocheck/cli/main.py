"""Choose the command, run it, and print its result or its one error."""

from __future__ import annotations

import gc
import io
import json
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from importlib import import_module
from typing import NoReturn

from rocheck import __version__
from rocheck.base.errors import InputError, RocheckError
from rocheck.cli.command import Output
from rocheck.report.text import printable

COMMANDS = {
    "verify": "check every claim of a spec, by default the bundled one",
    "prove": "check one claim that is given on the command line",
    "find": "look a lemma up by words or by shape",
    "lsp": "serve an editor with errors, verdicts and open goals as a spec is typed",
    "replay": "recompute a counterexample from the definitions, with no solver",
    "check": "show one formula's polynomial and moments, and the proved identities on it",
    "compare": "learn a formula from exact and from sampled expectations, side by side",
    "sample": "draw labelled rows from a formula",
    "learn": "fit a readable formula to a table",
    "predict": "apply a saved model to a table",
    "export": "show a saved model's rule and cut sets, or write it as a drawing or fault tree",
    "analyze": "say whether a circuit or fault tree is read-once, with its exact probability",
    "spectrum": "list the heavy Fourier coefficients of a circuit or formula",
    "approximate": "learn a circuit from queries alone",
}
BAD_INPUT = 2
INTERRUPTED = 130
# Trees and terms live long and hold no cycles. So the collector looks at new objects while they are
# still in the processor's cache, and seldom again.
_COLLECTION_THRESHOLDS = (5_000, 2_000)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words[:1] == ["--json"]:  # it belongs to the command, but reads as well before it
        words[:2] = reversed(words[:2])
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = _parser(words[0] if words else "").parse_args(words or ["--help"])
        output: Output = options.run(options)
        _print(json.dumps(output.json(), allow_nan=False) if options.json else output.text())
    except RocheckError as error:
        return _refuse(str(error))
    except MemoryError:
        return _refuse("there is not enough memory for this input")
    except BrokenExecutor:
        return _refuse("a worker process died, perhaps for lack of memory; try --workers 1")
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 1  # the reader has gone, as `head` does
    return output.status


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Without this, Python complains again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise InputError(f"standard output cannot be written: {error.strerror}") from None


def _refuse(cause: str) -> int:
    print(f"rocheck: {printable(cause)}", file=sys.stderr)
    return BAD_INPUT


def _parser(chosen: str) -> ArgumentParser:
    parser = _Parser(
        prog="rocheck", description="Machine-check learning theory, and run its learners."
    )
    parser.add_argument("--version", action="version", version=f"rocheck {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(f"rocheck.cli.{name}")
            module.add_arguments(command)
            # A claim or a formula may start with a minus sign, and is then no option.
            command._negative_number_matcher = re.compile(r"-[^-]")
            command.add_argument("--json", action="store_true", help="print one JSON object")
            command.set_defaults(run=module.run)
    return parser
