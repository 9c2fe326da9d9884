"""A verification as JUnit XML: each claim is a test, which passes with its expected verdict."""

from __future__ import annotations

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rocheck.proof.outcome import Result
from rocheck.report.claims.outline import Outline, file_of
from rocheck.report.text import printable
from rocheck.report.verdict import grounds


def junit_xml(report: Outline) -> str:
    verification = report.verification
    asked = {*verification.claims, *verification.rules}
    results = [r for r in report.results.values() if r in asked or _is_disputed(report, r)]
    root = Element("testsuites", name="rocheck")
    for file, group in groupby(sorted(results, key=file_of), key=file_of):
        suite = SubElement(root, "testsuite", name=printable(file))
        suite.extend([_case(report, result) for result in group])
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        element.set("failures", str(len(element.findall(".//failure"))))
        element.set("errors", "0")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _case(report: Outline, result: Result) -> Element:
    claim = result.claim
    group = printable(file_of(result).removesuffix(".spec"))
    case = Element("testcase", classname=group, name=claim.id)
    properties = SubElement(case, "properties")
    for name, value in (("verdict", result.verdict), ("title", printable(claim.title))):
        SubElement(properties, "property", name=name, value=value)
    if message := _fault(report, result):
        replay = [report.replay(result.refutation)] if result.refutation else []
        reasons = (text.replace(claim.position.source, file_of(result)) for text in grounds(result))
        lines = "\n".join([result.statement, "", *reasons, *replay]).split("\n")
        SubElement(case, "failure", message=message).text = "\n".join(map(printable, lines))
    return case


def _is_disputed(report: Outline, result: Result) -> bool:
    opinions = report.verification.opinions or {}
    return any(opinions.get(each) == "disagreed" for each in result.outcome.obligations)


def _fault(report: Outline, result: Result) -> str:
    mutation = report.verification.mutation
    if not result.as_expected:
        return f"expected {result.claim.expect}, but it is {result.verdict}"
    if _is_disputed(report, result):
        return "cvc5 disagrees with an obligation of the proof"
    if mutation and any(attempt.claim == result.claim.id for attempt in mutation.unsound):
        return "a false mutant of this claim was proved"
    return ""
