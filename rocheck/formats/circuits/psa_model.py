"""The definitions in an Open-PSA model, and the one that each name refers to."""

from __future__ import annotations

from collections.abc import Iterator

from rocheck.base.errors import InputError, LimitError
from rocheck.formats.circuits.limits import MAX_MODEL_DEPTH
from rocheck.formats.circuits.netlist import excerpt
from rocheck.formats.circuits.xml_tree import TEXT, Element

EVENTS = ("gate", "basic-event", "house-event")
_DEFINITIONS = {f"define-{kind}" for kind in (*EVENTS, "parameter")}
_CONTAINERS = ("define-fault-tree", "define-component", "model-data")
_ANNOTATIONS = ("label", "attributes")
# These make use of the fault trees without changing them.
_IGNORED = {
    *("define-event-tree", "define-initiating-event", "define-initiating-event-group"),
    *("define-consequence", "define-consequence-group", "define-rule"),
    *("define-extern-library", "define-extern-function"),
}
_REFUSED = {
    "include": "would read another file; copy its definitions into this one",
    "define-CCF-group": "is not supported; write its common causes as basic events",
    "define-substitution": "would change the cut sets, and is not supported",
    "define-alignment": "would change the tree from phase to phase, and is not supported",
}

Scope = tuple[str, ...]


def parts(element: Element) -> list[Element]:
    """The children of an element, without its label and attributes."""
    if text := element.attributes.get(TEXT):
        raise InputError(f"<{element.tag}> cannot hold the text {excerpt(text)}", element.place)
    return [child for child in element.children if child.tag not in _ANNOTATIONS]


def truth(element: Element) -> bool:
    """The value of a Boolean constant."""
    value = element.attribute("value").lower()
    if value not in ("true", "false", "1", "0"):
        raise InputError(f"expected true or false, not {excerpt(value)}", element.place)
    return value in ("true", "1")


class Model:
    """Every definition under its full name: its own if it is public, its path if it is private."""

    def __init__(self, root: Element) -> None:
        if root.tag not in ("opsa-mef", "open-psa"):
            raise InputError(f"is no Open-PSA model: it starts with <{root.tag}>", root.place)
        self.names: dict[Element, str] = {}
        self.scopes: dict[Element, Scope] = {}
        # Events and parameters have separate names, so each key says which it is.
        self._by_name: dict[tuple[bool, str], Element] = {}
        self._by_path: dict[tuple[bool, str], Element] = {}
        self._collect(root, (), private=False)

    def defined(self, kind: str) -> Iterator[Element]:
        return (element for element in self.names if element.tag == f"define-{kind}")

    def find(self, reference: Element, scope: Scope) -> Element | None:
        """What a name means in a container: its own, a public one, a path, or an outer one's."""
        name, is_parameter = reference.attribute("name"), reference.tag == "parameter"
        local = self._by_path.get((is_parameter, ".".join((*scope, name))))
        paths = (".".join((*scope[:depth], name)) for depth in reversed(range(len(scope))))
        outer = filter(None, (self._by_path.get((is_parameter, path)) for path in paths))
        return local or self._by_name.get((is_parameter, name)) or next(outer, None)

    def add(self, element: Element, scope: Scope, *, private: bool) -> None:
        name, is_parameter = element.attribute("name"), element.tag == "define-parameter"
        path = ".".join((*scope, name))
        self.names[element], self.scopes[element] = path if private else name, scope
        for table, key in ((self._by_name, self.names[element]), (self._by_path, path)):
            if (earlier := table.setdefault((is_parameter, key), element)) is not element:
                raise InputError(f"{name} is already defined on line {earlier.line}", element.place)

    def _collect(self, container: Element, scope: Scope, *, private: bool, depth: int = 0) -> None:
        if depth > MAX_MODEL_DEPTH:
            raise LimitError(f"components nest more than {MAX_MODEL_DEPTH} deep", container.place)
        for element in parts(container):
            role = element.attributes.get("role", "private" if private else "public")
            if role not in ("private", "public"):
                raise InputError(f"a role is private or public, not {excerpt(role)}", element.place)
            if element.tag in _DEFINITIONS:
                self.add(element, scope, private=role == "private")
            elif element.tag in _CONTAINERS:
                name = () if element.tag == "model-data" else (element.attribute("name"),)
                self._collect(element, scope + name, private=role == "private", depth=depth + 1)
            elif element.tag not in _IGNORED:
                cause = _REFUSED.get(element.tag, f"does not belong in <{container.tag}>")
                raise InputError(f"<{element.tag}> {cause}", element.place)
