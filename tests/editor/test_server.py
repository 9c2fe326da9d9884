"""The language server, through a real client and a real process."""

import asyncio
import json
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from rocheck.editor.names import KEYWORDS

TEXT = """\
import mine
# Twice a number.
def twice(y in real) = 2*y
claim a.square "𝔼 Squares" for y in real show y^2 >= 0
claim a.steps
  for y in real
  given large: y > 1
  show twice(y) > half(y)
  proof {
    have y > 2
    use a.square(y), large
  }
claim a.false for y in real show y > 0
"""
MENDED = TEXT.replace("have y > 2", "have y > 0").replace("show y > 0", "show y >= y")


class Editor:
    def __init__(self, client, folder):
        self.client, self.version, self.published = client, 0, asyncio.Queue()
        self.uri = (folder / "my notes.spec").as_uri()
        self.document = lsp.TextDocumentIdentifier(self.uri)
        client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda p: self.published.put_nowait(p)
        )

    async def type(self, text, *, patient=True):
        """The diagnostics for this text, once no claim is still being checked."""
        self.text, self.version = text, self.version + 1
        if self.version == 1:
            item = lsp.TextDocumentItem(self.uri, "rocheck", 1, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        else:
            document = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(
                lsp.DidChangeTextDocumentParams(document, [change])
            )
        while True:
            found = await self.published.get()
            waiting = patient and any("still being" in d.message for d in found.diagnostics)
            if found.version == self.version and not waiting:
                return [(d.range.start.line, d.severity, d.message) for d in found.diagnostics]

    def after(self, words):
        before = self.text[: self.text.index(words) + len(words)]
        column = len(before.rpartition("\n")[2].encode("utf-16-le")) // 2
        return self.document, lsp.Position(before.count("\n"), column)

    async def hover(self, words):
        found = await self.client.text_document_hover_async(lsp.HoverParams(*self.after(words)))
        return found.contents.value

    async def definition(self, words):
        params = lsp.DefinitionParams(*self.after(words))
        found = await self.client.text_document_definition_async(params)
        return found.uri.rpartition("/")[2], found.range.start.line

    async def completions(self, words):
        params = lsp.CompletionParams(*self.after(words))
        return {i.label: i for i in await self.client.text_document_completion_async(params)}

    async def verdicts(self):
        everything = lsp.Range(lsp.Position(0, 0), lsp.Position(99, 0))
        params = lsp.InlayHintParams(self.document, everything)
        return [hint.label for hint in await self.client.text_document_inlay_hint_async(params)]


@asynccontextmanager
async def editing(folder):
    (folder / "mine.spec").write_text("\ndef half(y in real) = y/2\n")
    client = LanguageClient("test", "1")
    editor = Editor(client, folder)
    async with asyncio.timeout(120):
        await client.start_io(sys.executable, "-m", "rocheck", "lsp")
        try:
            await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
            client.initialized(lsp.InitializedParams())
            yield editor
        finally:
            await client.shutdown_async(None)
            client.exit(None)
            await client.stop()


def test_a_session(tmp_path):
    async def session():
        async with editing(tmp_path) as editor:
            verdict, step, false = await editor.type(TEXT)
            assert verdict[:2] == (4, lsp.DiagnosticSeverity.Warning)
            assert step[:2] == (9, lsp.DiagnosticSeverity.Error)
            assert re.search(r"false.*facts: +y > 1.*goal: +y > 2", step[2], re.DOTALL)
            assert false[0] == 12 and false[2].startswith("refuted")
            assert await editor.verdicts() == ["proved", "tested", "refuted"]

            # Claims that have only moved are answered at once, at their new lines.
            moved = await editor.type("\n\n" + TEXT, patient=False)
            assert moved == [(line + 2, *rest) for line, *rest in (verdict, step, false)]

            assert await editor.type(MENDED) == []
            assert "Twice a number" in await editor.hover("show twi")
            assert re.search("Squares.*proved", await editor.hover("use a.sq"), re.DOTALL)
            assert await editor.definition("> hal") == ("mine.spec", 1)
            assert await editor.definition("(y), lar") == ("my%20notes.spec", 6)
            assert await editor.definition('Squares" for y in real show y') == (
                "my%20notes.spec",
                3,
            )

            ((line, _, message),) = await editor.type(MENDED.replace("(y), large", "(y), sum.tr"))
            assert line == 10 and "sum.tr" in message
            offered = await editor.completions("sum.tr")
            assert {"sum.triangle", "large", "a.square"} <= offered.keys()
            assert "twice" not in offered
            assert offered["sum.triangle"].text_edit.range.start.character == 21
            assert {"twice", "half", "exp", "y"} <= (await editor.completions("show tw")).keys()

            # A change to a definition reaches the claims that mention it.
            (wrong,) = await editor.type(MENDED.replace("2*y", "0*y"))
            assert wrong[0] == 4 and wrong[2].startswith("refuted")

    asyncio.run(session())


def test_the_grammar_for_editors_has_every_keyword(cli):
    folder = Path(cli("lsp", "--vscode", "--json").json["folder"])
    grammar = json.loads((folder / "rocheck.tmLanguage.json").read_text(encoding="utf-8"))
    patterns = [re.compile(rule["match"]) for rule in grammar["patterns"] if "match" in rule]
    assert [word for word in KEYWORDS if not any(p.fullmatch(word) for p in patterns)] == []
    assert not any(p.search("format") for p in patterns)
