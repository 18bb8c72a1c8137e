"""Works out which node types a label means, in either language."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from quizgen.diagrams.model import Diagram
from quizgen.language import LANGUAGES

_LATEX = {"sigma": "σ", "odot": "⊙", "otimes": "⊗", "oplus": "⊕", "times": "×", "cdot": "·", "sqrt": "√"}
_FILLER = re.compile(
    r"\b(layers?|gates?|blocks?|multi|head|multihead|(element|point|position) ?wise|and|of|the"
    r"|with|new|next|final|network|net|function|node|op|vector|state|sub|sublayer|step|t"
    r"|current|enc|dec)\b"
    r"|多头|逐元素|按元素|逐位置?|函数|网络|当前|时刻|模块|向量|操作|[层与和并及的带新门]"
)
_QUALIFIER = re.compile(r"([a-z]{3,})[ \x01]*(?=\0)|([一-鿿]+)\x01*(?=\0)")
_VARIANT = re.compile(r"dilat|depth ?wise|deconv|leaky|groups|minus|subtr|空洞|可分离")
_HARMLESS = re.compile(
    r"torch|math|apply|compute|standard|vanilla|full|two|inner|learned|scaled|headed|batched|padded|parallel"
    r"|hat|update|squash|modulation|vocab|from|over|for|via|wise|(channel|feature|row|elem|max|non|auto)\w*"
    r"|第.+|.*([对按做上后叠互有级点位维度两以]|对应|元素|经过|计算|进行|特征|信息|普通|标准|滤波器)"
)
_GROUP = re.compile(r"\b(blocks?|sub ?layers?|layers|(?<!multi )head)\b|模块")
_IDLE = re.compile(r"(?:\0 *\d[\s)]*$|[\0\s,:;()\[\]=~^&#。]|\.(?!\d)|\d{2,}+(?: d\b)?)*+")
"""What may be left over: punctuation, numbers of channels, and a last digit that counts the nodes."""
_SHAPE = re.compile(
    r"(?<![\d×x*])(\d{2,4} ?[×x*] ?\d{2,4}( ?[×x*] ?\d{1,4})?|\b[HW] ?[×x*] ?[HW] ?[×x*] ?\w+)(?! ?[×x*]?\d)"
    r"|[(\[](B|N|batch\w*)( ?, ?\w+){1,3}[)\]]"
)
"""A tensor's size, such as `28×28×256` or `[B, n, d]`, whose letters and signs name nothing."""
_CALL = re.compile(
    r"(σ|sigmoid|tanh|relu|softmax|concat|cat) ?\(.*[-+,*·×⊙].*\)|(σ|sigmoid|tanh) ?\( ?[a-z]( t)? ?\)"
)


_AFFINE = {"linear", "add", "multiply", "matmul", "concat"}
_NEGATION = re.compile(r"\b(no|not|non|without)\b|[不无没非]")
_NOTATION = re.compile(r"\w\(\D|[\^/·⊙@+]|[^\d ] ?[*×] ?\D")


class Grasp(Enum):
    """How much of a label was read."""

    WHOLE = auto()
    PARTIAL = auto()
    """Something is left over or had to be guessed, such as the order of several operations."""
    NONE = auto()


@dataclass(frozen=True)
class Meaning:
    types: tuple[str, ...]
    """In the order in which data flows through them; empty for a label that only names a wire."""
    ports: frozenset[str] = frozenset()
    grasp: Grasp = Grasp.WHOLE
    operands: tuple[str, ...] = ()
    """The values that it mentions without being them."""


def plain(label: str) -> str:
    text = unicodedata.normalize("NFKD", label).replace("\u0303", "~").replace("−", "-").replace("&amp;", "&")
    text = _SHAPE.sub(" ", text)
    text = re.sub(r"^\W*-\W*$|(?<=1) ?-$", " minus", text)
    text = re.sub(r"\\(?:wide)?tilde ?\{?(\w)\}?", r"\1~", re.sub(r"</?\w+ ?/?>|\\n\b", " ", text))
    text = re.sub(r"\\([a-z]+)", lambda command: f" {_LATEX.get(command[1], command[1])} ", text)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    text = re.sub(r"(?<=[chx])\^|\^(?=[{(<])", " ", text)
    text = re.sub(r"[(<](t ?([-+] ?1)?|\d)[)>]", r" \1", text)
    return " ".join(re.sub(r"[-_${}\"']", " ", text.replace("tilde", "~")).split())


class Lexicon:
    """The types that make sense in one diagram: its own, and the operations that all diagrams share."""

    def __init__(self, diagram: Diagram) -> None:
        self.types = diagram.vocabulary
        own = {type for node in diagram.nodes.values() for type in (node.type, *node.accept)} | {
            *diagram.types
        }
        self.own = own | {type for id in own for type in self.types[id].related}
        ids = sorted(self.types, key=lambda id: (id not in diagram.types, id not in self.own))
        self._patterns = [(id, self.types[id].pattern) for id in ids if self.types[id].words]
        named = [id for id in sorted(self.own) if self.types[id].role in ("operation", "value")]
        self._names = {plain(self.types[id].name[language]): id for id in named for language in LANGUAGES}
        self._title = re.compile(
            "|".join(re.escape(plain(diagram.title[language])) for language in LANGUAGES)
        )
        self._spot = lru_cache(maxsize=1024)(self._scan)
        self.meaning = lru_cache(maxsize=1024)(self._meaning)

    def _meaning(self, label: str) -> Meaning:
        if exact := self._names.get(plain(label)):
            return Meaning(self.parts(exact))
        types, text = self.types, _CALL.sub(lambda call: call[1] or call[2], plain(label))
        spotted, rest = self._spot(text)
        ports = frozenset(port for id in spotted if types[id].role == "port" for port in self.parts(id))
        # In `a = b ⊙ c`, the values on the right are only operands.
        named = self._spot(text.partition("=")[0])[0] if "=" in text else spotted
        found = [id for id in spotted if types[id].role == "operation" or id in named]
        if self._is_formula(text, spotted):
            if "linear" in found and {*self.operations(found)} <= _AFFINE:
                return Meaning(("linear",), ports, Grasp.PARTIAL)
            outermost = "add" if "+" in re.sub(r"\(.*?\)", "", text) else "multiply"
            results = [id for id in named if types[id].role == "value" and "=" in text]
            return Meaning(self._chain([outermost, *results]), ports, Grasp.PARTIAL)
        chain = self._chain(found)
        if not (found or ports) or _NEGATION.search(rest):
            return Meaning(chain, ports, Grasp.NONE)
        # The number in `conv3` may count the layers or give the kernel's size.
        is_sized = "conv" in chain and bool(re.search(r"\d", rest))
        is_mixed = len({types[id].role for id in found} - {"title"}) > 1
        is_vague = len(self.operations(chain)) > 1 and not self._is_add_and_norm(chain)
        is_partial = is_sized or is_mixed or is_vague or re.search(r"[^\W\d]", _FILLER.sub(" ", rest))
        operands = tuple(id for id in spotted if types[id].role == "value" and id not in chain)
        return Meaning(chain, ports, Grasp.PARTIAL if is_partial else Grasp.WHOLE, operands)

    def mentions(self, text: str) -> set[str]:
        """Every type that is named anywhere in a text, whatever the text means as a whole."""
        text = plain(text)
        ids = [self._names[text]] if text in self._names else self._spot(text)[0]
        return {part for id in ids for part in self.parts(id)}

    def may_mean(self, label: str, type: str) -> bool:
        """Whether a label has a word that some use for this type, though it stands for another."""
        return bool(self.types[type].loose_pattern.search(plain(label)))

    def may_hold_more(self, label: str) -> bool:
        """Whether it names a group of operations after one of them, as "softmax head" and "conv block" do."""
        return plain(label) not in self._names and bool(_GROUP.search(plain(label)))

    def knows(self, text: str) -> bool:
        """Whether every word and sign is one of ours."""
        text = plain(text)
        return text in self._names or bool(_IDLE.fullmatch(_FILLER.sub(" ", self._spot(text)[1])))

    def is_qualified(self, text: str, own: Sequence[str]) -> bool:
        """Whether a word that is neither known nor in the figure's `own` labels may change an operation."""
        text, printed = plain(text), plain(" ".join(own))
        words = _VARIANT.findall(rest := self._spot(text)[1])
        for word in _QUALIFIER.finditer(_FILLER.sub(lambda filler: "\1" * len(filler[0]), rest)):
            after = text[word.end() :]  # A word before a bare sign only names its job.
            if after[0] not in "+×*⊙⊗⊕σ" and self.operations(self._spot(after)[0][:1]):
                words.append(word[1] or word[2])
        return not all(_HARMLESS.fullmatch(word) or word in printed or self.knows(word) for word in words)

    def without_title(self, text: str) -> str:
        """A heading such as "Residual block" only repeats the question."""
        return self._title.sub(" ", plain(text))

    def operations(self, ids: Sequence[str]) -> list[str]:
        return [id for id in ids if self.types[id].role == "operation"]

    def _is_add_and_norm(self, chain: Sequence[str]) -> bool:
        return {self.types[id].kind_of or id for id in chain} == {"add", "norm"}

    def _is_formula(self, text: str, spotted: list[str]) -> bool:
        """Whether a product comes with further operations, as in `o ⊙ tanh(c)`."""
        operations = {*self.operations(spotted)}
        if any("multiply" in self.types[id].absorbs for id in operations):
            return False
        has_operands = any(self.types[id].role in ("value", "title") for id in spotted)
        is_product = "multiply" in operations or (has_operands and bool(re.search(r"\D ?[×*] ?\D", text)))
        return is_product and bool(re.search(r"\+|\(1 ", text) or operations - {"multiply", "matmul"})

    def last_step(self, label: str, earlier: list[str]) -> str:
        """What a formula adds to those that feed it: `softmax(QK^T)` after `QK^T` is only a softmax."""
        for before in sorted(earlier, key=len, reverse=True):
            before = before.rpartition("=")[2].strip(" $")
            if not _NOTATION.search(before) or len(re.findall(r"\w", before)) < 2 or before == label:
                continue
            if self.operations(self.meaning(before).types):
                shorter = re.sub(" ?".join(map(re.escape, before.replace(" ", ""))), "§", label)
                label = shorter if self.meaning(shorter).types else label
        return label

    def parts(self, id: str) -> tuple[str, ...]:
        return self.types[id].parts or (id,)

    def _scan(self, text: str) -> tuple[list[str], str]:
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
            if word not in ("+", "×", "*") or not self.operations(ids):
                ids.append(id)
        return ids, "".join(rest)

    def _chain(self, found: list[str]) -> tuple[str, ...]:
        types = self.types
        found = [id for id in found if types[id].role != "value" or id in self.own]
        covered = {other for id in found for other in (*types[id].absorbs, types[id].kind_of)}
        operations = self.operations(found)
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
            # The title alone would not show that the operation was named.
            if operations and titles and titles[0] in chain:
                chain.insert(chain.index(titles[0]), str(types[titles[0]].kind_of))
            chain = [part for id in chain for part in self.parts(id)]
            if self._is_add_and_norm(
                chain + ["add"] * ("skip" in found)
            ):  # in whichever order they are named
                chain = ["add", next(id for id in chain if id != "add")]
            if chain[: len(chain) // 2] * 2 == chain:  # as when it is said in both languages
                chain = chain[: len(chain) // 2]
            result = values if len(values) == 1 and values[0] != "input" and types[values[0]].strict else []
            return tuple([id for i, id in enumerate(chain) if chain[i - 1 : i] != [id]] + result)
        if len({*values}) > 1 and "input" in values and "previous-hidden" in values:
            return ("concat",)
        specific = [id for id in values if id not in ("input", "output")] or values
        return tuple(specific[:1] or [id for id in found if id in ("skip", "bias", "repeat")][:1])
