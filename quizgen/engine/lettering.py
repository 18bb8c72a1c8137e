"""A symbol's name as it is set in print: `beta1` as β₁, and `h_tm1` as hₜ₋₁."""

import re
import unicodedata

GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "zeta": "ζ", "eta": "η",
    "theta": "θ", "iota": "ι", "kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν", "xi": "ξ", "pi": "π",
    "rho": "ρ", "sigma": "σ", "tau": "τ", "upsilon": "υ", "phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω",
    "Gamma": "Γ", "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Xi": "Ξ", "Pi": "Π", "Sigma": "Σ", "Phi": "Φ",
    "Psi": "Ψ", "Omega": "Ω",
}  # fmt: skip
ACCENTS = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303"}
SHORT_FOR = {"eps": "epsilon", "lam": "lambda", "lamda": "lambda", "lmbda": "lambda"}

_SPELLED_OUT = str.maketrans(
    {letter: name for name, letter in GREEK.items()} | {mark: f"_{name} " for name, mark in ACCENTS.items()}
)
_SUBSCRIPT = re.compile(r" ?_ ?[{(]([^{}()]*)[})]")
_STEPS = {"tm1": "t-1", "tp1": "t+1"}
_NUMBERED = re.compile(r"(\D+)(\d+)")
_WORDS = ("in", "ff")  # other pairs of letters are indices, as in W_hh, or a differential, as in dW


def flatten(text: str) -> str:
    """Text with Greek letters spelled out, and `h_{t-1}` as `h_tm1`."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", text).translate(_SPELLED_OUT).replace(" _", "_")
    return _SUBSCRIPT.sub(_flat_subscript, text)


def _flat_subscript(match: re.Match[str]) -> str:
    inside = match[1].replace("-", "m").replace("+", "p")
    # The space ends the name, so that `W_{h}h` is not taken for `W_hh`.
    return "_" + re.sub("[ ,]", "", inside) + " "


def latex_name(name: str) -> str:
    head, *rest = flatten(name).strip("_ ").split("_")
    if numbered := _NUMBERED.fullmatch(head):
        head, rest = numbered[1], [numbered[2], *rest]
    text = _word(head)
    for accent in (piece for piece in rest if piece in ACCENTS):
        text = rf"\{accent}{{{text}}}"
    subscripts = [_STEPS.get(piece) or _word(piece) for piece in rest if piece and piece not in ACCENTS]
    return f"{text}_{{{','.join(subscripts)}}}" if subscripts else text


def with_letter(name: str) -> str:
    """`lam (λ)`: what to type for a letter that the paper prints, where that can't be guessed."""
    return f"{name} ({GREEK[SHORT_FOR[name]]})" if name in SHORT_FOR else name


def _word(word: str) -> str:
    word = SHORT_FOR.get(word, word)
    if word in GREEK:
        return "\\" + word
    return rf"\mathrm{{{word}}}" if word in _WORDS or (len(word) > 2 and not word.isdigit()) else word
