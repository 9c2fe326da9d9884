"""What a spec declares and imports, from a glance at the starts of its lines.

This is far quicker than reading the file. It says where to look for a name, and never what the
name means.
"""

from __future__ import annotations

import re

_IDS = re.compile(r"^(?:claim|rule|assume) +(\S+)", re.MULTILINE)
_IMPORTS = re.compile(r"^import +(\S+)", re.MULTILINE)
_NAMES = re.compile(r"^(?:builtin |finite |opaque )*(?:def|sort|datatype) +(\w+)", re.MULTILINE)
_GENERIC_SORTS = re.compile(r"^sort +(\w+) *(?:#.*)?$", re.MULTILINE)
_DATATYPES = re.compile(r"^datatype .*(?:\n +.*)*", re.MULTILINE)
_CONSTRUCTORS = re.compile(r"[=|]\s*(\w+)")
_COMMENT = re.compile(r"#.*")

_OPENING = re.compile(
    r"\s*(import\s+\S+\s+)*(rocheck|cite|sort|datatype|opaque|def|context|claim|assume)\s+\w"
)
_CLAIM = re.compile(r"^ *(rocheck \d+\s*$|claim \w(.|\n){0,2000}?\b(show|parts)\b)", re.MULTILINE)
_ONLY_IMPORTS = re.compile(r"\s*import\s+\S+(\s+import\s+\S+)*\s*")
_PACKAGING = re.compile(r"\A\s*Name:|^%description|= Analysis\(\s*\[", re.MULTILINE)


def ids_in(text: str) -> list[str]:
    return _IDS.findall(text)


def imports_in(text: str) -> list[str]:
    return _IMPORTS.findall(text)


def names_in(text: str) -> set[str]:
    """Its definitions, constructors and sorts, but for the sorts that stand for any finite set."""
    cases = _CONSTRUCTORS.findall(_COMMENT.sub("", "\n".join(_DATATYPES.findall(text))))
    return {*_NAMES.findall(text), *cases} - {*_GENERIC_SORTS.findall(text)}


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", _COMMENT.sub("", text)))


def is_packaging(text: str) -> bool:
    """RPM and PyInstaller also name their files `.spec`."""
    return bool(_PACKAGING.search(_COMMENT.sub("", text)))


def is_ours(text: str) -> bool:
    """Whether it starts as a spec does, or else holds what can only be a claim."""
    code = _COMMENT.sub("", text)
    fits = _OPENING.match(code) or _ONLY_IMPORTS.fullmatch(code) or _CLAIM.search(code)
    return bool(fits) and not is_packaging(text)
