"""XML as a tree of elements that know their lines, read without entities or outside files."""

from __future__ import annotations

from dataclasses import dataclass, field
from pyexpat import ErrorString

from defusedxml.ElementTree import DefusedXMLParser, ParseError

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.formats.circuits.limits import MAX_XML_ELEMENTS
from rocheck.formats.circuits.netlist import excerpt

_TEXT = "#text"  # the attribute that holds the start of an element's text, if it has any


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    source: str
    line: int
    children: list[Element] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return self.attributes.get("name", "") if self.tag.startswith("define-") else ""

    @property
    def place(self) -> Position:
        return Position(self.source, self.line)

    def attribute(self, name: str) -> str:
        """The value of an attribute that must be there."""
        if not (value := self.optional(name)):
            raise InputError(f"<{self.tag}> lacks its {name}", self.place)
        return value

    def optional(self, name: str) -> str:
        """The value of an attribute, or nothing."""
        return self.attributes.get(name, "").strip()


def parts(element: Element) -> list[Element]:
    """The children of an element, without those that only describe it."""
    if text := element.attributes.get(_TEXT):
        raise InputError(f"<{element.tag}> cannot hold the text {excerpt(text)}", element.place)
    return [child for child in element.children if child.tag not in ("label", "attributes")]


class _TreeBuilder:
    def __init__(self, source: str) -> None:
        self.document = Element("", {}, source, 1)
        self.comments: list[str] = []
        self._open = [self.document]
        self._count = 0
        self.parser = DefusedXMLParser(target=self)
        self.expat = self.parser.parser
        self.expat.EntityDeclHandler = self.expat.AttlistDeclHandler = self._refuse_declaration

    def place(self) -> Position:
        return Position(self.document.source, self.expat.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_XML_ELEMENTS:
            raise LimitError(f"has more than {MAX_XML_ELEMENTS:,} elements", self.place())
        source, line = self.document.source, self.expat.CurrentLineNumber
        element = Element(tag.rpartition("}")[2], attributes, source, line)
        self._open[-1].children.append(element)
        self._open.append(element)

    def end(self, _tag: str) -> None:
        self._open.pop()

    def data(self, text: str) -> None:
        if text.strip():
            self._open[-1].attributes.setdefault(_TEXT, text)

    def comment(self, text: str) -> None:
        self.comments.append(text.strip())

    def _refuse_declaration(self, *_: object) -> None:
        raise InputError("entity and attribute declarations are not allowed", self.place())


def read_xml(content: bytes, source: str) -> tuple[Element, str]:
    """The root element of a document, and its comments, one on each line."""
    body = content.lstrip(b"\r\n\t ")  # XML allows nothing above its declaration; editors do
    if len(body) < len(content) and body.startswith(b"<?xml"):
        declaration, end, rest = body.partition(b"?>")
        content = declaration + end + content[: len(content) - len(body)] + rest
    builder = _TreeBuilder(source)
    try:
        builder.parser.feed(content)
        builder.parser.close()
    except ParseError as error:
        line, column = error.position
        cause = f"is not well-formed XML: {ErrorString(error.code)}"
        raise InputError(cause, Position(source, line, column + 1)) from None
    except InputError:
        raise
    except (LookupError, ValueError) as error:
        raise InputError(f"cannot be read as XML: {error}", builder.place()) from None
    return builder.document.children[0], "\n".join(builder.comments)
