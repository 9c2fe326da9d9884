"""How soon the language server answers an edit, and how long a look-up of a lemma takes."""

from __future__ import annotations

import asyncio
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from benchmarks.harness import Row, duration, time_command

_EDITED = "claim edited for y in real given y > 1 show y^2 > 1 proof {{ have y > {0} }}\n"
_SLOW = "claim slow for a, b, c in natural show (a + 1)^3 + (b + 1)^3 != (c + 1)^3 + 0*{0}\n"


def _claims(count: int) -> str:
    statement = "for y in real given y > 0 show abs(y - 1)/y + {0} >= {0}"
    return "".join(f"claim c{n} {statement.format(n)}\n" for n in range(count))


async def _answer_times(uri: str, texts: list[str]) -> list[float]:
    """For each text, the seconds until the claim on line 1 is proved, or its step is false."""
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda p: published.put_nowait(p))
    await client.start_io(sys.executable, "-m", "rocheck", "lsp")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    times = []
    for version, text in enumerate(texts):
        start = time.perf_counter()
        if version:
            document = lsp.VersionedTextDocumentIdentifier(version, uri)
            changes = [lsp.TextDocumentContentChangeWholeDocument(text)]
            client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, changes))
        else:
            item = lsp.TextDocumentItem(uri, "rocheck", version, text)
            client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        while True:
            found = await published.get()
            first = [one.message for one in found.diagnostics if one.range.start.line == 0]
            if found.version == version and first != ["still being checked"]:
                break
        times.append(time.perf_counter() - start)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return times


def measure(quick: bool) -> Iterator[Row]:
    rests = {
        "10 claims": _claims(10),
        "300 claims": _claims(300),
        "a slow claim under way": _SLOW.format(0),
    }
    for name, rest in list(rests.items())[: 1 if quick else None]:
        with TemporaryDirectory() as folder:
            texts = [_EDITED.format(bound) + rest for bound in (0, 1, 2, -1, 3, -2)]
            opening, *edits = asyncio.run(_answer_times(Path(folder, "a.spec").as_uri(), texts))
        yield Row(
            f"`lsp`, the slowest answer to 5 edits of a step, with {name}",
            duration(max(edits)),
            f"opening the file: {duration(opening)}",
            "1 s",
            max(edits) <= 1,
        )
    for query in ("union bound", "exp(_ + _)"):
        yield Row(f"`find '{query}'`, after a first call", time_command("find", query))
