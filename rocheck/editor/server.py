"""The language server: it checks each open spec as it is typed, and explains its words."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

from rocheck import __version__
from rocheck.base.errors import InputError
from rocheck.editor.checks import Check, Job, Memory
from rocheck.editor.diagnostics import marks, offset_of
from rocheck.editor.names import Entry, Names, declarations
from rocheck.editor.scheduler import Scheduler
from rocheck.editor.siblings import imported_beside
from rocheck.editor.workers import Goals, prepare_library
from rocheck.language.library import BUNDLED
from rocheck.language.parsing import Source
from rocheck.proof import stored
from rocheck.proof.outcome import Outcome
from rocheck.report.verdict import verdict_text

_TYPING_SECONDS = 0.05
"""Edits that follow each other faster than this are read as one."""
_EDIT_SECONDS, _OPENING_SECONDS = 0.6, 3.0
"""How long the diagnostics wait for the verdicts, before they go out with some still missing."""
_PROGRESS_SECONDS = 0.5
"""How often a long run shows the verdicts that have come in."""
_KINDS = {
    "claim": lsp.CompletionItemKind.Reference,
    "rule": lsp.CompletionItemKind.Reference,
    "assume": lsp.CompletionItemKind.Reference,
    "def": lsp.CompletionItemKind.Function,
    "sort": lsp.CompletionItemKind.Class,
    "datatype": lsp.CompletionItemKind.Class,
    "context": lsp.CompletionItemKind.Module,
    "file": lsp.CompletionItemKind.File,
    "keyword": lsp.CompletionItemKind.Keyword,
}


@dataclass
class _Open:
    """An open file."""

    check: Check
    due: float
    """When its diagnostics go out at the latest."""
    seen: set[str] = field(default_factory=set)
    """The keys of the claims that it held when it was last read without an error."""
    edited: set[str] = field(default_factory=set)
    updated: float = 0
    published: object = None
    """The results that its last diagnostics showed."""


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("rocheck", __version__, lsp.TextDocumentSyncKind.Full)
        self.scheduler = Scheduler(self._take, self._take_goals)
        self.open: dict[str, _Open] = {}
        self._memory = Memory()
        self._reading: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = asyncio.get_running_loop().call_later(_TYPING_SECONDS, self._read)

    def source(self, uri: str) -> Source:
        text = self.workspace.get_text_document(uri).source
        return Source(to_fs_path(uri) or uri, text)

    def beside(self, source: Source) -> tuple[Source, ...]:
        unsaved = [self.source(uri) for uri in self.workspace.text_documents]
        return imported_beside(source, unsaved)

    def names(self, uri: str) -> Names:
        source = self.source(uri)
        try:
            return Names(source, self.beside(source))
        except InputError:
            return Names(source, ())

    def _read(self) -> None:
        loop = asyncio.get_running_loop()
        self.open = {uri: one for uri, one in self.open.items() if uri in self._uris}
        for uri in self._uris:
            check, before = self._check(self.source(uri)), self.open.get(uri)
            if before and before.check.files == check.files and not check.error:
                continue
            due = loop.time() + (_EDIT_SECONDS if before else _OPENING_SECONDS)
            loop.call_at(due, self._publish, uri)
            if not check.error:
                self.scheduler.expect(check.files)
                check.update(from_cache=before is None)
            keys = {check.key(claim) for claim in check.claims}
            edited = (keys - before.seen) | (keys & before.edited) if before else set()
            check.early = before.check.early if before else {}
            self.open[uri] = _Open(check, due, before.seen if before and not keys else keys, edited)
        self._go_on()

    @property
    def _uris(self) -> list[str]:
        return [document.uri for document in self.workspace.text_documents.values()]

    def _check(self, source: Source) -> Check:
        try:
            return Check(((source,), self.beside(source)), self._memory)
        except InputError as error:
            return Check(((source,), ()), self._memory, error)

    def _take(self, job: Job, outcome: Outcome) -> None:
        self._memory.keep(job.key, outcome)
        if job.claim.bundled and outcome.finding != "unknown":
            stored.remember({job.claim: outcome})
        now = asyncio.get_running_loop().time()
        for one in self.open.values():
            rest = [other for other in one.check.jobs if other.key != job.key]
            if len(rest) < len(one.check.jobs):
                one.check.jobs = rest
                if job.key in one.edited or not rest or now >= one.updated + _PROGRESS_SECONDS:
                    one.check.update()
                    one.updated = now
        self._go_on()

    def _take_goals(self, job: Job, goals: Goals) -> None:
        for uri, one in self.open.items():
            if any(other.key == job.key for other in one.check.jobs):
                one.check.early[job.key], one.published = goals, None
                if job.key in one.edited:
                    self._publish(uri)

    def _go_on(self) -> None:
        jobs = [
            (job, job.key in one.edited) for one in self.open.values() for job in one.check.jobs
        ]
        self.scheduler.want([j for j, edited in jobs if edited], [j for j, _ in jobs])
        for uri, one in self.open.items():
            is_answered = one.edited and one.edited.isdisjoint(j.key for j in one.check.jobs)
            if is_answered or not one.check.jobs or asyncio.get_running_loop().time() >= one.due:
                self._publish(uri)

    def _publish(self, uri: str) -> None:
        one = self.open.get(uri)
        if one is None or uri not in self._uris or one.check.files[0] != (self.source(uri),):
            return  # a newer edit is about to be read
        if one.published is one.check.results:
            return
        one.published, found = one.check.results, marks(one.check)
        document = self.workspace.get_text_document(uri)
        diagnostics = [
            lsp.Diagnostic(
                _range(document, m.start, m.end), m.message, m.severity, source="rocheck"
            )
            for m in found
        ]
        self.text_document_publish_diagnostics(
            lsp.PublishDiagnosticsParams(uri, diagnostics, document.version)
        )
        workspace = self.client_capabilities.workspace
        if workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support:
            self.workspace_inlay_hint_refresh(None)


def serve() -> None:
    """Answer an editor on standard input and output, until it ends the session."""
    server = Server()
    prepare_library()
    for method in ("didOpen", "didChange", "didSave"):
        server.feature(f"textDocument/{method}")(lambda ls, _: ls.changed())
    server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(lsp.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(lsp.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(["."]))(_completion)
    server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)(_verdicts)
    server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_outline)
    try:
        server.start_io()
    finally:
        server.scheduler.close()


def _closed(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(params.text_document.uri, []))
    ls.changed()


def _hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    uri = params.text_document.uri
    offset = ls.workspace.get_text_document(uri).offset_at_position(params.position)
    if (entry := ls.names(uri).at(offset)) is None:
        return None
    blocks = [_fenced(entry.text, "rocheck")]
    result = ls.open[uri].check.results.get(entry.name) if uri in ls.open else None
    if result and entry.is_claim:
        blocks.append(_fenced(verdict_text(result), "text"))
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(blocks)))


def _definition(ls: Server, params: lsp.DefinitionParams) -> lsp.Location | None:
    uri = params.text_document.uri
    document = ls.workspace.get_text_document(uri)
    entry = ls.names(uri).at(document.offset_at_position(params.position))
    if entry is None or entry.source is None:
        return None
    if entry.source != ls.source(uri):
        # A bundled file is named from the folder that holds the spec, and any other in full.
        uri = (BUNDLED.parent / entry.source.name).as_uri()
        document = TextDocument(uri, entry.source.text, position_codec=document.position_codec)
    return lsp.Location(uri, _range_of(document, entry))


def _completion(ls: Server, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    document = ls.workspace.get_text_document(params.text_document.uri)
    names, end = ls.names(document.uri), document.offset_at_position(params.position)
    typed = _range(document, start := names.start_of_word(end), end)
    return [
        lsp.CompletionItem(
            entry.name,
            kind=_KINDS.get(entry.kind, lsp.CompletionItemKind.Variable),
            documentation=entry.text or None,
            sort_text=f"{at:05}",
            text_edit=lsp.TextEdit(typed, entry.name),
        )
        for at, entry in enumerate(names.completions(start))
    ]


def _verdicts(ls: Server, params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    """Each claim's verdict, just after its id."""
    uri = params.text_document.uri
    document, one = ls.workspace.get_text_document(uri), ls.open.get(uri)
    hints = []
    for result in one.check.results.values() if one else ():
        end = offset_of(document.source, result.claim.position) + len(result.id)
        place = _range(document, end, end).end
        hints.append(lsp.InlayHint(place, result.verdict, padding_left=True))
    return hints


def _outline(ls: Server, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    document = ls.workspace.get_text_document(params.text_document.uri)
    symbols = []
    for entry in declarations(ls.source(document.uri)):
        kind = lsp.SymbolKind.Boolean if entry.is_claim else lsp.SymbolKind.Function
        place = _range_of(document, entry)
        symbols.append(lsp.DocumentSymbol(entry.name, kind, place, place, entry.kind))
    return symbols


def _range_of(document: TextDocument, entry: Entry) -> lsp.Range:
    return _range(document, entry.offset, entry.offset + len(entry.name) * (entry.kind != "file"))


def _range(document: TextDocument, start: int, end: int) -> lsp.Range:
    def position(offset: int) -> lsp.Position:
        line = document.source[:offset].rpartition("\n")[2]
        number = document.source.count("\n", 0, offset)
        return lsp.Position(number, document.position_codec.client_num_units(line))

    return lsp.Range(position(start), position(end))


def _fenced(text: str, language: str) -> str:
    return f"````{language}\n{text.replace('````', '```')}\n````"
