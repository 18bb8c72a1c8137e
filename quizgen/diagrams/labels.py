"""Works out which node types a label means, in either language."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from quizgen.diagrams.model import Diagram
from quizgen.language import LANGUAGES

_LATEX = {"sigma": "σ", "odot": "⊙", "otimes": "⊗", "oplus": "⊕", "times": "×", "cdot": "·", "sqrt": "√"}
_FILLER = re.compile(
    r"\b(layers?|gates?|blocks?|multi|head|multihead|element|point|position|wise|elementwise|pointwise|and|of|the"
    r"|with|from|to|new|next|final|network|net|activation|function|node|op|vector|state|sub|sublayer|step|t)\b"
    r"|多头|逐元素|按元素|逐位置|激活|函数|网络|当前|时刻|模块|向量|操作|[层与和并及的带新门]"
)
_CALL = re.compile(
    r"(σ|sigmoid|tanh|relu|softmax|concat|cat) ?\(.*[-+,*·×⊙].*\)|(σ|sigmoid|tanh) ?\( ?[a-z]( t)? ?\)"
)


@dataclass(frozen=True)
class Meaning:
    types: tuple[str, ...]
    """In the order in which data flows through them; empty for a label that only names a wire."""
    ports: frozenset[str] = frozenset()
    understood: bool = True


def _plain(label: str) -> str:
    text = unicodedata.normalize("NFKD", label).replace("\u0303", "~").replace("−", "-").replace("&amp;", "&")
    text = re.sub(r"\\(?:wide)?tilde ?\{?(\w)\}?", r"\1~", re.sub(r"</?\w+ ?/?>|\\n\b", " ", text))
    text = re.sub(r"\\([a-z]+)", lambda command: f" {_LATEX.get(command[1], command[1])} ", text)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    text = re.sub(r"\((t ?([-+] ?1)?|\d)\)", r" \1", text)
    return " ".join(re.sub(r"[-_${}\"']", " ", text.replace("tilde", "~")).split())


@cache
def _pattern(words: str) -> re.Pattern[str]:
    """Latin words match only whole, while Chinese ones and signs match anywhere."""
    edge = r"(?:(?<![a-z])|(?![a-z]))"
    return re.compile(f"{edge}(?:{words.replace(' ', '[ ]?')}){edge}")


class Lexicon:
    """The types that make sense in one diagram: its own, and the operations that all diagrams share."""

    def __init__(self, diagram: Diagram) -> None:
        self.types = diagram.vocabulary
        own = {type for node in diagram.nodes.values() for type in (node.type, *node.accept)} | {
            *diagram.types
        }
        self.own = own | {type for id in own for type in self.types[id].related}
        ids = sorted(self.types, key=lambda id: (id not in diagram.types, id not in self.own))
        self._patterns = [(id, _pattern(self.types[id].words)) for id in ids if self.types[id].words]
        named = [id for id in sorted(self.own) if self.types[id].role in ("operation", "value")]
        self._names = {_plain(self.types[id].name[language]): id for id in named for language in LANGUAGES}

    def meaning(self, label: str) -> Meaning:
        if exact := self._names.get(_plain(label)):
            return Meaning(self.parts(exact))
        text = _CALL.sub(lambda call: call[1] or call[2], _plain(label))
        found, rest = self._spot(text)
        ports = {port for id in found if self.types[id].role == "port" for port in self.parts(id)}
        has_operands = any(self.types[id].role in ("value", "title") for id in found)
        # In `a = b ⊙ c`, the values on the right are only operands.
        named = self._spot(text.partition("=")[0])[0]
        found = [id for id in found if self.types[id].role == "operation" or id in named]
        operations = [id for id in found if self.types[id].role == "operation"]
        # A formula with several operations, such as `o ⊙ tanh(c)`, is more than one node.
        is_product = "multiply" in operations or (has_operands and bool(re.search("[×*]", text)))
        is_formula = is_product and ("+" in text or bool({*operations} - {"multiply"}))
        is_known = (
            bool(found or ports) and len(re.findall(r"[a-z]{3,}|[一-鿿]{2,}", _FILLER.sub(" ", rest))) < 2
        )
        return Meaning(self._chain(found), frozenset(ports), is_known and not is_formula)

    def parts(self, id: str) -> tuple[str, ...]:
        return self.types[id].parts or (id,)

    def _spot(self, text: str) -> tuple[list[str], str]:
        """The types named, longest match first, and the text that is left over."""
        matches = [
            (match.start() - match.end(), rank, match.start(), id)
            for rank, (id, pattern) in enumerate(self._patterns)
            for match in pattern.finditer(text)
            if match[0].strip()
        ]
        rest, found = list(text), []
        for shortness, _, start, id in sorted(matches):
            span = slice(start, start - shortness)
            if "\0" not in rest[span]:
                rest[span] = "\0" * -shortness
                found.append((start, id, text[span].strip()))
        ids: list[str] = []
        for _, id, word in sorted(found):
            # The signs in "conv + ReLU" and "conv, 64 × 64" only separate.
            if word not in ("+", "×", "*") or not any(
                self.types[before].role == "operation" for before in ids
            ):
                ids.append(id)
        return ids, "".join(rest)

    def _chain(self, found: list[str]) -> tuple[str, ...]:
        types = self.types
        found = [id for id in found if types[id].role != "value" or id in self.own]
        covered = {other for id in found for other in (*types[id].absorbs, types[id].kind_of)}
        operations = [id for id in found if types[id].role == "operation"]
        titles = [
            id
            for id in found
            if types[id].role == "title" and (not operations or types[id].kind_of in operations)
        ]
        values = [id for id in found if types[id].role == "value" and id not in covered]
        if operations or titles:
            kinds = {types[id].kind_of for id in titles[:1] + operations}
            covered = {other for id in operations for other in types[id].absorbs} | kinds
            chain = [id for id in found if id in operations + titles[:1] and id not in covered]
            if titles and operations:  # the title alone would not show that the operation was named
                chain.insert(chain.index(titles[0]), str(types[titles[0]].kind_of))
            chain = [part for id in chain for part in self.parts(id)]
            opening = ["add"] * ("skip" in found and "add" not in chain and any("norm" in id for id in chain))
            result = values if len(values) == 1 and values[0] != "input" and types[values[0]].strict else []
            return tuple(opening + [id for i, id in enumerate(chain) if chain[i - 1 : i] != [id]] + result)
        if len({*values}) > 1 and "input" in values and "previous-hidden" in values:
            return ("concat",)
        specific = [id for id in values if id not in ("input", "output")] or values
        return tuple(specific[:1] or [id for id in found if id in ("skip", "bias", "repeat")][:1])
