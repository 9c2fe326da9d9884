"""Fault trees in the Open-PSA Model Exchange Format."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from html import escape

from rocheck.base.errors import InputError, LimitError
from rocheck.boolean.circuits.circuit import (
    FALSE,
    TRUE,
    Builder,
    Circuit,
    Kind,
    Port,
    Signal,
    negate,
)
from rocheck.formats.circuits.design import Design, Law
from rocheck.formats.circuits.limits import MAX_VOTING_STEPS
from rocheck.formats.circuits.names import restore_names, spell
from rocheck.formats.circuits.netlist import Netlist, whole_number
from rocheck.formats.circuits.psa_laws import Laws
from rocheck.formats.circuits.psa_model import (
    EVENTS,
    Definitions,
    Scope,
    implied_event,
    truth,
    where,
)
from rocheck.formats.circuits.xml_tree import Element, parts, read_xml

_IDENTIFIER = r"(?a)[A-Za-z_]\w*+(-\w++)*+"
_CONNECTIVES = ("and", "or", "not", "xor", "iff", "nand", "nor", "atleast", "cardinality", "imply")


def read_open_psa(contents: Mapping[str, bytes]) -> Design:
    """Read the files, by name, of one model. The outputs are the gates that no other gate uses."""
    roots, comments = zip(*(read_xml(c, name) for name, c in contents.items()), strict=True)
    model, root, source = Definitions(roots), roots[0], ", ".join(contents)
    gates = list(model.defined("gate"))
    if not gates:
        raise InputError("holds no fault tree: it defines no gate", root.place)
    formulas = _formulas(model)
    events = [event for event in model.defined("basic-event") if event not in model.members]
    build, netlist = Builder(model.names[event] for event in events), Netlist[Signal](source)
    for event, signal in zip(events, build.inputs, strict=True):
        netlist.assign(event, signal, event.place)
    for member, causes in model.members.items():
        netlist.define(member, causes, build.or_, member.place)
    for element, reads in formulas.items():
        netlist.define(element, reads, partial(_connect, build, element), element.place)
    netlist.check()

    used = {read for reads in formulas.values() for read in reads}
    tops = [gate for gate in gates if gate not in used]
    ordered = tops + [gate for gate in gates if gate in used]
    ports = [Port(model.names[gate], netlist.value(gate, gate.place)) for gate in ordered]
    whole = restore_names(build.finish(ports), "\n".join(comments))
    _check_voting(whole, root)
    probability = Laws(model).probability
    laws: dict[str, Law] = {
        name: partial(probability, event) for name, event in zip(whole.inputs, events, strict=True)
    }
    circuit = replace(whole, outputs=whole.outputs[: len(tops)])
    return Design(source, circuit, len(gates), laws, whole.outputs[len(tops) :], is_fault_tree=True)


def _formulas(model: Definitions) -> dict[Element, list[Element]]:
    """What each gate, house event and connective reads: connectives and definitions."""
    formulas: dict[Element, list[Element]] = {}
    has_data = any(model.defined("basic-event"))
    for definition in (*model.defined("gate"), *model.defined("house-event")):
        pending = [definition]
        for element in pending:
            reads = formulas[element] = []
            for part in parts(element):
                if part.tag in (*EVENTS, "event"):
                    reads.append(_target(model, part, model.scopes[definition], has_data))
                else:
                    reads.append(part)
                    pending.append(part)
    return formulas


def _target(model: Definitions, reference: Element, scope: Scope, has_data: bool) -> Element:
    name = reference.attribute("name")
    kind = reference.optional("type") if reference.tag == "event" else reference.tag
    if parts(reference):
        raise InputError(f"the reference to {name} cannot hold other elements", reference.place)
    if target := model.find(reference, scope, kind):
        if kind and target.tag != f"define-{kind}":
            cause = f"{name} is no {kind}: {where(target, reference)} has <{target.tag}> for it"
            raise InputError(cause, reference.place)
        return target
    # The format lets basic events go undeclared. Among declared ones, an untyped name is a slip.
    if kind != "basic-event" and (kind or has_data):
        raise InputError(f"the {kind or 'event'} {name} is used but never defined", reference.place)
    event = implied_event(name, reference)
    model.add(event, (), private=False)
    return event


def _connect(build: Builder, element: Element, signals: list[Signal]) -> Signal:
    def bound(name: str) -> int:
        return whole_number(element.attribute(name).removeprefix("+"), element.place)

    match element.tag, signals:
        case (("define-gate" | "define-house-event"), [signal]):
            return signal
        case "define-house-event", []:
            return FALSE
        case "constant", []:
            return TRUE if truth(element) else FALSE
        case "not", [signal]:
            return negate(signal)
        case "imply", [premise, conclusion]:
            return build.or_([negate(premise), conclusion])
        case (("and" | "or" | "xor"), [_, *_]):
            return build.add(Kind(element.tag), signals)
        case (("nand" | "nor"), [_, *_]):
            return negate(build.add(Kind(element.tag[1:]), signals))
        case "iff", [_, *_]:
            # The format makes it associative: true where an even number of arguments are false.
            return negate(build.xor(map(negate, signals)))
        case (("atleast" | "cardinality"), [_, *_]):
            least = bound("min")
            most = bound("max") if element.tag == "cardinality" else len(signals)
            if least > min(most, len(signals)):
                cause = f"<{element.tag}> asks for {least} of at most {min(most, len(signals))}"
                raise InputError(cause, element.place)
            too_many = build.at_least(most + 1, signals)
            return build.and_([build.at_least(least, signals), negate(too_many)])
    if element.tag.startswith("define-"):
        cause = f"<{element.tag}> needs one formula, not {len(signals)}"
    elif element.tag in (*_CONNECTIVES, "constant"):
        cause = f"<{element.tag}> cannot have {len(signals)} arguments"
    else:
        cause = f"unknown connective <{element.tag}>; they are {', '.join(_CONNECTIVES)}"
    raise InputError(cause, element.place)


def _check_voting(circuit: Circuit, root: Element) -> None:
    steps = sum(gate.least * (len(gate.inputs) - gate.least + 1) for gate in circuit.gates)
    if steps > MAX_VOTING_STEPS:
        raise LimitError(f"its atleast gates need more than {MAX_VOTING_STEPS:,} steps", root.place)


def write_open_psa(circuit: Circuit, probabilities: Mapping[str, float] | None = None) -> str:
    """A circuit as a fault tree: inputs are basic events, and outputs are top gates.

    A name that is no Open-PSA identifier becomes the label of a plainer one, and reads back.
    """
    spelling = spell(circuit, _IDENTIFIER, reuse_inputs=False)
    references = ['<constant value="false"/>']
    references += (f'<basic-event name="{name}"/>' for name in spelling.inputs)

    def formula(signal: Signal) -> str:
        if signal == TRUE:
            return '<constant value="true"/>'
        return f"<not>{references[signal >> 1]}</not>" if signal & 1 else references[signal >> 1]

    def define(kind: str, name: str, label: str, body: list[str]) -> list[str]:
        text = escape("".join(char if char.isprintable() else " " for char in label))
        content = body if label == name else [f"<label>{text}</label>", *body]
        return [f'<define-{kind} name="{name}">', *_indent(content), f"</define-{kind}>"]

    circuit = circuit.cone(*(Port(p.name, p.signal) for p in circuit.outputs), all_inputs=True)
    tree = []
    for kind, inputs, least in circuit.gates:
        name = spelling.namer.fresh(f"g{len(references) - len(circuit.inputs)}")
        opening = f'<atleast min="{least}">' if kind is Kind.AT_LEAST else f"<{kind.value}>"
        body = [opening, *_indent(list(map(formula, inputs))), f"</{kind.value}>"]
        tree += define("gate", name, name, body)
        references.append(f'<gate name="{name}"/>')
    tops, data = [], []
    for name, port in zip(spelling.outputs, circuit.outputs, strict=True):
        tops += define("gate", name, port.name, [formula(port.signal)])
    for name, label in zip(spelling.inputs, circuit.inputs, strict=True):
        chance = (probabilities or {}).get(label)
        body = [] if chance is None else [f'<float value="{float(chance)!r}"/>']
        data += define("basic-event", name, label, body)
    model = [f"<!-- {note} -->" for note in spelling.notes]
    model += ['<define-fault-tree name="tree">', *_indent(tops + tree), "</define-fault-tree>"]
    model += ["<model-data>", *_indent(data), "</model-data>"]
    head = '<?xml version="1.0" encoding="UTF-8"?>'
    return "\n".join([head, "<opsa-mef>", *_indent(model), "</opsa-mef>", ""])


def _indent(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
