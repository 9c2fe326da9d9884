"""The definitions in an Open-PSA model, and the one that each name refers to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from rocheck.base.errors import InputError, LimitError
from rocheck.formats.circuits.limits import MAX_COMMON_CAUSES, MAX_MODEL_DEPTH
from rocheck.formats.circuits.netlist import excerpt
from rocheck.formats.circuits.psa_common_causes import Group
from rocheck.formats.circuits.xml_tree import Element, parts

EVENTS = ("gate", "basic-event", "house-event")
_DEFINITIONS = {f"define-{kind}" for kind in (*EVENTS, "parameter")}
_CONTAINERS = ("define-fault-tree", "define-component", "model-data")
# These make use of the fault trees without changing them.
_IGNORED = {
    *("define-event-tree", "define-initiating-event", "define-initiating-event-group"),
    *("define-consequence", "define-consequence-group", "define-rule"),
    *("define-extern-library", "define-extern-function"),
}
_REFUSED = {
    "include": "would read another file; name that file on the command line too",
    "define-substitution": "would change the cut sets, and is not supported",
    "define-alignment": "would change the tree from phase to phase, and is not supported",
}

Scope = tuple[str, ...]


def truth(element: Element) -> bool:
    """The value of a Boolean constant."""
    value = element.attribute("value").lower()
    if value not in ("true", "false", "1", "0"):
        raise InputError(f"expected true or false, not {excerpt(value)}", element.place)
    return value in ("true", "1")


def where(element: Element, seen_from: Element) -> str:
    """The line of an element, with its file if that is another."""
    if element.source == seen_from.source:
        return f"line {element.line}"
    return f"line {element.line} of {element.source}"


class Definitions:
    """Every definition under its full name: its own if it is public, its path if it is private."""

    def __init__(self, roots: Sequence[Element]) -> None:
        self.names: dict[Element, str] = {}
        self.scopes: dict[Element, Scope] = {}
        self.groups: list[Group] = []
        self.common_causes: dict[Element, tuple[Group, int]] = {}
        """The events that the groups make, each with its group and level."""
        self.members: dict[Element, list[Element]] = {}
        """For each member of a group, the events that make it fail."""
        # Events and parameters have separate names, so each key says which it is.
        self._by_name: dict[tuple[bool, str], Element] = {}
        self._by_path: defaultdict[tuple[bool, str], list[Element]] = defaultdict(list)
        self._files = {PurePath(root.source).name for root in roots}
        self._private_groups: set[Group] = set()
        for root in roots:
            if root.tag not in ("opsa-mef", "open-psa"):
                raise InputError(f"is no Open-PSA model: it starts with <{root.tag}>", root.place)
            self._collect(root, (), private=False)
        for group in self.groups:
            self._expand(group)

    def defined(self, kind: str) -> Iterator[Element]:
        return (element for element in self.names if element.tag == f"define-{kind}")

    def find(self, reference: Element, scope: Scope, kind: str) -> Element | None:
        """The nearest definition of a name that is of this kind, or else the nearest of any."""
        nearest = None
        for element in self._meanings(reference.attribute("name"), kind == "parameter", scope):
            if not kind or element.tag == f"define-{kind}":
                return element
            nearest = nearest or element
        return nearest

    def add(self, element: Element, scope: Scope, *, private: bool) -> None:
        name, is_parameter = element.attribute("name"), element.tag == "define-parameter"
        path = ".".join((*scope, name))
        self.names[element], self.scopes[element] = path if private else name, scope
        earlier = self._by_name.setdefault((is_parameter, self.names[element]), element)
        namesakes = self._by_path[is_parameter, path]
        for other in (earlier, *(other for other in namesakes if other.tag == element.tag)):
            if other is not element:
                cause = f"{name} is already defined on {where(other, element)}"
                raise InputError(cause, element.place)
        namesakes.append(element)

    def _meanings(self, name: str, is_parameter: bool, scope: Scope) -> Iterator[Element]:
        """What a name can mean in a container: its own, a public one, a path, or an outer one's."""
        yield from self._by_path.get((is_parameter, ".".join((*scope, name))), ())
        if public := self._by_name.get((is_parameter, name)):
            yield public
        for depth in reversed(range(len(scope))):
            yield from self._by_path.get((is_parameter, ".".join((*scope[:depth], name))), ())

    def _collect(self, container: Element, scope: Scope, *, private: bool, depth: int = 0) -> None:
        if depth > MAX_MODEL_DEPTH:
            raise LimitError(f"components nest more than {MAX_MODEL_DEPTH} deep", container.place)
        for element in parts(container):
            role = element.optional("role") or ("private" if private else "public")
            if role not in ("private", "public"):
                raise InputError(f"a role is private or public, not {excerpt(role)}", element.place)
            if element.tag in _DEFINITIONS:
                self.add(element, scope, private=role == "private")
            elif element.tag == "define-CCF-group":
                self.groups.append(Group(element))
                self.scopes[element] = scope
                if role == "private":
                    self._private_groups.add(self.groups[-1])
            elif element.tag in _CONTAINERS:
                name = () if element.tag == "model-data" else (element.attribute("name"),)
                self._collect(element, scope + name, private=role == "private", depth=depth + 1)
            elif element.tag not in _IGNORED and not self._includes_a_given_file(element):
                cause = _REFUSED.get(element.tag, f"does not belong in <{container.tag}>")
                raise InputError(f"<{element.tag}> {cause}", element.place)

    def _includes_a_given_file(self, element: Element) -> bool:
        name = PurePath(element.optional("file") or element.optional("href")).name
        return element.tag == "include" and name in self._files

    def _expand(self, group: Group) -> None:
        members = [self._member(reference, group) for reference in group.members]
        for chosen in group.failing_sets(MAX_COMMON_CAUSES - len(self.common_causes)):
            name = f"[{' '.join(self.names[members[place]] for place in chosen)}]"
            self.add(event := implied_event(name, group.element), (), private=False)
            self.common_causes[event] = group, len(chosen)
            for place in chosen:
                self.members[members[place]].append(event)

    def _member(self, reference: Element, group: Group) -> Element:
        """A group defines its members, but a file may also declare them, with no probability."""
        scope, private = self.scopes[group.element], group in self._private_groups
        event = self.find(reference, scope, "basic-event")
        is_declared = event and event.tag == "define-basic-event" and not parts(event)
        if not event or not is_declared or (private and self.scopes[event] != scope):
            event = implied_event(reference.attribute("name"), reference)
            self.add(event, scope, private=private)
        if event in self.members:
            raise InputError(f"{event} is already a member of a group", reference.place)
        self.members[event] = []
        return event


def implied_event(name: str, origin: Element) -> Element:
    """The definition of a basic event that has none of its own in the file."""
    return Element("define-basic-event", {"name": name}, origin.source, origin.line)
