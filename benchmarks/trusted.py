"""Count what `proved` rests on: `python -m benchmarks.trusted [CLONE]`.

The kernel is the file that makes theorems, with all that it imports. The reader is the rest of
`language/`, but for the files that cannot change what a claim states. A line counts unless it is
blank, a comment or a docstring. The same rule fits any commit, however its files are laid out.
"""

import ast
import re
import sys
from collections import Counter
from pathlib import Path

UNTRUSTED = {"catalog", "claims", "fingerprint", "hints", "matches", "printing"}
"""In `language/`: the hints, the labels of claims, the cache's keys, and printing."""


def imported_by(path: Path, root: Path) -> list[Path]:
    modules = []
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    files = (root / f"{module.replace('.', '/')}.py" for module in modules)
    return [file for file in files if file.is_file()]


def trusted_files(root: Path) -> dict[Path, str]:
    """Each with the name of its part."""
    sources = sorted((root / "rocheck").rglob("*.py"))
    waiting = [path for path in sources if "\nclass Theorem:" in path.read_text("utf-8")]
    parts = dict.fromkeys(waiting, "inference rules and verdicts")
    waiting += [path for path in sources if path.stem == "solver_process"]
    waiting += (root / "rocheck").glob("kernel/*.py")
    seen = set()
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            waiting += imported_by(path, root)
    for path in sorted(seen):
        special = {"cutoff": "the cut-off", "reals": "real numbers"}
        parts.setdefault(path, special.get(path.parent.name, "terms, and their way to the solver"))
    for path in sorted((root / "rocheck" / "language").glob("*.*")):
        if path.stem not in UNTRUSTED:
            parts.setdefault(path, "the reader")
    return parts


def code_lines(path: Path) -> int:
    text = path.read_text("utf-8")
    lines = dict(enumerate(text.splitlines(), 1))
    for node in ast.walk(ast.parse(text)) if path.suffix == ".py" else ():
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            for number in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                lines[number] = ""
    return sum(not re.match(r"\s*(#|//|$)", line) for line in lines.values())


def main(root: Path) -> None:
    lines = Counter[str]()
    for path, part in trusted_files(root).items():
        lines[part] += code_lines(path)
    for part, count in [*lines.items(), ("all trusted code", lines.total())]:
        print(f"{count:6,} lines  {part}")
    spec = "\n".join(path.read_text("utf-8") for path in (root / "spec").rglob("*.spec"))
    for keyword, what in (("rule", "rules"), ("builtin", "built-ins"), ("assume", "assumed")):
        print(f"{len(re.findall(f'^{keyword} ', spec, re.MULTILINE)):6,} {what}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1])
