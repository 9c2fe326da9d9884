"""Names, users' notation and plain text, made safe for LaTeX."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from rocheck.report.text import printable

_GREEK = {
    letter: "\\" + unicodedata.name(letter).split()[-1].replace("LAMDA", "LAMBDA").lower()
    for letter in "αβγδζηθικλμνξπρστυφχψω"
}
_GREEK |= {small.upper(): "\\" + _GREEK[small][1:].title() for small in "γδθλξπσυφψω"}
_GREEK |= {"ε": r"\varepsilon", "ϵ": r"\epsilon"}
_LETTERS = {command[1:]: command for command in _GREEK.values()} | _GREEK
_LETTERS |= {"eps": r"\varepsilon", "ell": r"\ell"}
_PAIRS = r"""
    ≤:\le ≥:\ge ≠:\ne −:- ·:\cdot ×:\times ±:\pm ∈:\in →:\to ⇒:\Rightarrow ∀:\forall ∃:\exists
    ∧:\wedge ∨:\vee ¬:\neg ≈:\approx ∞:\infty ℓ:\ell ↑:\uparrow ′:' ²:^2 ³:^3 ∂:\partial
"""
_SIGNS = _GREEK | {pair[0]: pair[2:] for pair in _PAIRS.split()}
_ESCAPES = {sign: "\\" + sign for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': "''",
}
_NAME = re.compile(
    rf"(?P<letter>{'|'.join(_LETTERS)}|[A-Za-z])(?P<accent>hat|bar|tilde)?"
    r"(?:(?P<digits>[0-9]+)|_(?P<index>[A-Za-z]|[0-9]+))?"
)

# A spec's notation ends up in a file that TeX runs, so it may hold only commands that typeset.
_COMMANDS = r"""
    hat widehat tilde bar overline underline dot ddot vec check frac tfrac binom sqrt
    mathrm mathit mathbf mathsf mathtt mathcal mathbb mathfrak boldsymbol operatorname text
    left right lvert rvert lVert rVert lfloor rfloor lceil rceil langle rangle mid vert Vert
    le leq ge geq ne neq ll gg approx sim simeq equiv cong prec preceq succ succeq in notin
    subset subseteq supset supseteq sqsubseteq cup cap setminus emptyset varnothing triangle
    to mapsto leftarrow rightarrow leftrightarrow Rightarrow uparrow downarrow rightsquigarrow
    upharpoonright restriction cdot cdots ldots dots times circ pm oplus otimes star ast dagger
    wedge vee land lor neg lnot top bot perp infty partial nabla ell prime varphi vartheta
    sum prod max min sup inf log ln exp deg dim Pr bmod quad
"""
_HARMLESS = {*(f"\\{word}" for word in _COMMANDS.split()), *_GREEK.values()}
_PLAIN = re.compile(r"\\[ ,;!{}|#_]|#[1-9]|\^(?!\^)|[A-Za-z0-9 {}()\[\]_+\-*/=<>|,;:.!?']")
_CONVERTER = LatexToMathML(fancy_error=False)


def mathml(latex: str, *, display: bool = True) -> str:
    """One inline <math> element. `display` gives it full-size fractions and sums."""
    element = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    return element.replace('<math display="block">', '<math class="d">', 1)


def name_latex(name: str, font: str = "mathit") -> str:
    r"""A name for maths mode. `font` is for a name that is a word.

    >>> print(*map(name_latex, ["eps0", "ghat1", "y'", "is_mul"]))
    \varepsilon_{0} \hat{g}_{1} y' \mathit{is\_mul}
    """
    stem = name.rstrip("'")
    primes = name[len(stem) :]
    if stem.endswith("]"):  # a name in the algebra of the cut-off, such as w[i,j↑]
        head, _, place = stem[:-1].partition("[")
        index = place.replace("↑", r"{\uparrow}").replace("→", r"{\to}")
        index = re.sub(r"\w*_\w*", lambda word: name_latex(word[0]), index)
        return f"{{{name_latex(head, font)}}}_{{{index}}}{primes}"
    if not (found := _NAME.fullmatch(stem)):
        word = stem.replace("_", r"\_")
        return rf"\{font if stem.isascii() else 'text'}{{{word}}}{primes}"
    letter = _LETTERS.get(found["letter"], found["letter"])
    letter = rf"\{found['accent']}{{{letter}}}" if found["accent"] else letter
    index = found["digits"] or found["index"]
    return letter + (f"_{{{index}}}" if index else "") + primes


@lru_cache(maxsize=1024)
def is_usable(template: str, arguments: int) -> bool:
    """Whether a `latex` clause is well formed, and can do nothing but typeset."""
    rest = re.sub(r"\\[A-Za-z]+", lambda word: "x" if word[0] in _HARMLESS else "$", template)
    places = [int(digit) for digit in re.findall(r"(?<!\\)#([1-9])", template)]
    if not template or _PLAIN.sub("", rest) or max(places, default=0) > arguments:
        return False
    if re.search(r"\\(text|operatorname)\s*(#|\{[^}]*([#^{]|(?<!\\)_|\\[A-Za-z]))", template):
        return False  # maths inside text
    try:
        mathml(re.sub(r"(?<!\\)#[1-9]", "{x}", template))
    except LatexError:
        return False
    return True


def text_latex(text: str) -> str:
    """Any text for LaTeX's text mode."""
    return portable("".join(_ESCAPES.get(letter, letter) for letter in printable(text)))


def portable(latex: str) -> str:
    """LaTeX whose letters beyond ASCII stop no engine. One that it lacks shows as its code."""

    def spelt(found: re.Match[str]) -> str:
        if (letter := found[0]) in _SIGNS:
            return rf"\ensuremath{{{_SIGNS[letter]}}}"
        return rf"\rocheckletter{{{letter}}}{{{ord(letter):04X}}}"

    return re.sub(r"[^\x00-\x7f]", spelt, latex)
