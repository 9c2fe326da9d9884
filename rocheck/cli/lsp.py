"""`rocheck lsp`: the language server."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rocheck.cli.command import Output


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="the default, which editors may name")
    parser.add_argument(
        "--vscode",
        action="store_true",
        help="only print the folder of the VS Code extension and its TextMate grammar",
    )


def run(options: Namespace) -> Output:
    if options.vscode:
        folder = str(Path(__file__).resolve().parents[1] / "editor" / "vscode")
        return Output(lambda: {"folder": folder}, lambda: folder)
    from rocheck.editor.server import serve

    serve()
    raise SystemExit(0)  # the editor has closed standard output
