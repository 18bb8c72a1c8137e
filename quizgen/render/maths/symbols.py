"""LaTeX's names for symbols, and the alphabets of mathematics."""

import unicodedata
from functools import cache
from typing import Literal

# TeX's classes of atom, which decide the space between neighbours.
Role = Literal["ord", "op", "bin", "rel", "open", "close", "punct", "inner"]


def _table(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return {"\\" + name: value for name, value in zip(words[::2], words[1::2], strict=True)}


_NAMES: dict[Role, str] = {
    "ord": """alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι
        kappa κ lambda λ mu μ nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ
        varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ
        Omega Ω partial ∂ nabla ∇ infty ∞ top ⊤ intercal ⊤ bot ⊥ ell ℓ hbar ℏ forall ∀ exists ∃ neg ¬ lnot ¬
        emptyset ∅ varnothing ∅ prime ′ angle ∠ triangle △ square □ Box □ blacksquare ■ checkmark ✓ dagger †
        vdots ⋮ ddots ⋱ | ‖ Vert ‖ vert | backslash \\ % % $ $ # # & & _ _ degree ° imath ı""",
    "op": "sum ∑ prod ∏ int ∫ iint ∬ oint ∮ bigcup ⋃ bigcap ⋂ bigoplus ⨁ bigotimes ⨂ bigodot ⨀",
    "bin": """times × cdot ⋅ div ÷ pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet ∙ odot ⊙ oplus ⊕ ominus ⊖ otimes ⊗
        oslash ⊘ circledast ⊛ cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨""",
    "rel": """le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼
        simeq ≃ cong ≅ equiv ≡ propto ∝ lesssim ≲ gtrsim ≳ coloneqq ≔ triangleq ≜ doteq ≐ in ∈ notin ∉ ni ∋
        subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid ∣ nmid ∤ parallel ∥ perp ⟂ prec ≺ succ ≻ preceq ⪯ succeq ⪰
        to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔
        longrightarrow ⟶ longleftarrow ⟵ Longrightarrow ⟹ implies ⟹ iff ⟺ Longleftrightarrow ⟺ mapsto ↦
        uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ nwarrow ↖ swarrow ↙ updownarrow ↕ Uparrow ⇑ Downarrow ⇓
        longleftrightarrow ⟷ Longleftarrow ⟸ impliedby ⟸ longmapsto ⟼ hookrightarrow ↪ hookleftarrow ↩
        rightleftharpoons ⇌ leftrightharpoons ⇋ rightleftarrows ⇄ leftrightarrows ⇆ rightharpoonup ⇀
        leftharpoondown ↽ nrightarrow ↛ nRightarrow ⇏ nLeftrightarrow ⇎ therefore ∴ because ∵""",
    "open": "{ { lbrace { lbrack [ lfloor ⌊ lceil ⌈ langle ⟨ lvert | lVert ‖",
    "close": "} } rbrace } rbrack ] rfloor ⌋ rceil ⌉ rangle ⟩ rvert | rVert ‖",
    "punct": "colon :",
    "inner": "ldots … dots … cdots ⋯ dotsc … dotsb ⋯",
}
_TYPED: dict[Role, str] = {
    "ord": "|‖", "bin": "+−·", "rel": "=:", "open": "([", "close": ")]!?", "punct": ",;",
}  # fmt: skip
_NAMED = {name: (sign, role) for role, pairs in _NAMES.items() for name, sign in _table(pairs).items()}
SYMBOLS: dict[str, tuple[str, Role]] = (
    _NAMED
    | {sign: (sign, role) for sign, role in _NAMED.values() if sign not in "\\{}%$#&_"}
    | {sign: (sign, role) for role, signs in _TYPED.items() for sign in signs}
    | {"-": ("−", "bin"), "*": ("∗", "bin")}
)

FENCES = set("()[]{}|‖⌊⌋⌈⌉⟨⟩/\\")
FUNCTIONS = _table(
    """sin sin cos cos tan tan cot cot sec sec csc csc arcsin arcsin arccos arccos arctan arctan sinh sinh
    cosh cosh tanh tanh coth coth exp exp log log ln ln lg lg arg arg dim dim ker ker deg deg"""
)
FUNCTIONS_WITH_LIMITS = _table("max max min min lim lim sup sup inf inf det det gcd gcd Pr Pr") | {
    r"\argmax": "arg max",
    r"\argmin": "arg min",
}
ACCENTS = _table(
    "hat \u0302 widehat \u0302 tilde \u0303 widetilde \u0303 bar \u0304 dot \u0307 ddot \u0308 "
    "check \u030c vec \u20d7"
)
SPACES = {
    r"\,": 3, r"\thinspace": 3, r"\:": 4, r"\>": 4, r"\;": 5, r"\!": -3, "\\ ": 5, "\\\n": 5, "~": 5,
    r"\enspace": 9, r"\quad": 18, r"\qquad": 36,
}  # fmt: skip
"""In eighteenths of an em."""
ALPHABETS = _table(
    """mathrm UPRIGHT mathit ITALIC mathbf BOLD boldsymbol BOLD_ITALIC bm BOLD_ITALIC mathbb DOUBLE-STRUCK
    mathcal SCRIPT mathscr SCRIPT mathfrak FRAKTUR mathsf SANS-SERIF mathtt MONOSPACE"""
)
TEXT_ALPHABETS = _table(
    """text UPRIGHT textrm UPRIGHT textnormal UPRIGHT mbox UPRIGHT textit ITALIC textbf BOLD
    textsf SANS-SERIF texttt MONOSPACE"""
)
# Unicode had these before it had the mathematical alphabets, and left holes for them.
_OLDER = {("ITALIC", "h"): "ℎ"}
_GREEK_NAMES = {"ϵ": "EPSILON SYMBOL", "∂": "PARTIAL DIFFERENTIAL"}


@cache
def lettered(character: str, alphabet: str | None) -> str:
    """A character in one of ALPHABETS. By default letters are italic, except for Greek capitals."""
    if alphabet is None:
        if "Α" <= character <= "Ω":
            return character
        alphabet = "ITALIC"
    if (alphabet, character) in _OLDER:
        return _OLDER[alphabet, character]
    name = _GREEK_NAMES.get(character) or unicodedata.name(character, "")
    name = name.removeprefix("LATIN ").removeprefix("GREEK ").replace("LETTER ", "")
    style = "BOLD" if alphabet == "BOLD_ITALIC" and character.isdigit() else alphabet.replace("_", " ")
    for candidate in (f"MATHEMATICAL {style} {name}", f"{style} {name}"):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return character
