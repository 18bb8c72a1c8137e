"""Reads Mermaid's flowchart notation, as students really type it, into labelled nodes and arrows."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from quizgen.language import Phrase

MAX_NODES = 80
MAX_ARROWS = 1000
MAX_LABEL = 120
_LONGEST_NODE = 4 * MAX_LABEL

_SKIPPED = re.compile(
    r"(acc(Title|Descr) ?:.*|mermaid|(flowchart|graph)( +(TB|TD|BT|LR|RL))?|direction +\w\w"
    r"|(classDef|class|style|linkStyle|click) +\w[^>]*)$",
    re.I,
)
_HEADER = re.compile(r"^\s*(flowchart|graph) +(TB|TD|BT|LR|RL)\b", re.I)
_FRONT_MATTER = re.compile(r"^ *--- *\r?\n(?:(?!.*-->).*\n){1,20}? *--- *\r?$", re.M)
_ARROW = re.compile(
    r"(?:(?!--[ox] \w)(?:--|==|-\.) ?(?P<inline>[^-=.>|\s][^>|]{0,60}?) ?(?:--+|==+|\.-+)>"
    r"|(?P<plain>[-=.—]{1,8} ?>|[→⟶⇒➔➜]|(?P<back><-{1,8}(?!-*>)|←)"
    r"|(?P<line>--[ox](?= )|-{3,8}|={3,8}|-\.-)|(?P<unseen>~{3,8})))"
    r"\s*(?:\|(?P<label>[^|]*)\|)?"
)
_SPECIAL = re.compile(r'[-=.—→⟶⇒➔➜<←~&;,\[({"]')
_BRACKET = re.compile(r'"[^"]*"|[\[\](){}]')
_ADD_AND_NORM = re.compile(r"(?i)(add|残差|相加) ?& ?(?=(layer ?)?norm|层?归一化)")
_TYPOGRAPHY = str.maketrans("【】“”−–》、。", '[]""-->&;', "\u200b\u200c\u200d\u2060\ufeff")
_COMMA = Phrase("A comma may part two nodes or two chains.", "逗号可能分隔节点，也可能分隔语句。")


class NotUnderstood(Exception):
    """The answer needs a person."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.reason = Phrase(en, zh)


class Aside(NamedTuple):
    """Text that is no node or arrow: a subgraph's title, a comment, or a sentence around the code."""

    text: str
    members: set[str]
    """The nodes of the subgraph that it heads, if any."""


@dataclass
class Flowchart:
    labels: dict[str, str] = field(default_factory=dict)
    """By node id; empty where a node is known by its id alone."""
    arrows: dict[tuple[str, str], str] = field(default_factory=dict)
    doubts: list[Phrase] = field(default_factory=list)
    """What may have been meant otherwise. With any of these, only a person takes marks away."""
    asides: list[Aside] = field(default_factory=list)

    def text(self, id: str) -> str:
        return self.labels[id] or id

    def sources(self, id: str) -> list[str]:
        return [source for source, target in self.arrows if target == id]

    def targets(self, id: str) -> list[str]:
        return [target for source, target in self.arrows if source == id]


def read(text: str) -> Flowchart:
    chart = Flowchart()
    groups: dict[str, set[str]] = {}
    inside: list[set[str]] = []
    for line in _code(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY), chart):
        rest, _, comment = (piece.strip() for piece in _HEADER.sub("", line).partition("%%"))
        rest = re.sub(r"(?<=[\w\])])\.$", "", rest)
        while rest and not rest.startswith(("#", "//")):
            head, _, tail = (piece.strip() for piece in rest.partition(";"))
            if opened := re.match(r"subgraph\b *([^\[]*)", head):
                inside.append(groups.setdefault(opened[1].strip(), set()))
                chart.asides.append(Aside(head[opened.end() :].strip('[]" ') or opened[1], inside[-1]))
            elif head == "end" and inside:
                inside.pop()
            elif head and not _SKIPPED.match(head):
                tail = _statement(rest, chart, inside)
            rest = tail.strip()
        if rest or comment:
            chart.asides.append(Aside(rest + comment, set()))
    _open_groups(chart, groups)
    if not chart.arrows:
        raise NotUnderstood("No arrows such as `a --> b` were found.", "没有找到形如 `a --> b` 的箭头。")
    return chart


def _code(text: str, chart: Flowchart) -> list[str]:
    """The lines to read as Mermaid: not its front matter, nor the prose around a code fence."""
    lines = []
    pieces = text.split("```")
    for index, piece in enumerate(pieces):
        is_prose = len(pieces) == 3 and index != 1 and "-->" not in piece and "-->" in pieces[1]
        if is_prose:
            chart.asides.append(Aside(piece.strip(), set()))
        else:
            lines += _FRONT_MATTER.sub("", piece, count=1).splitlines()
    return lines


def _statement(text: str, chart: Flowchart, inside: list[set[str]]) -> str:
    """Reads one chain such as `a & b --> c --> d`, and returns the rest of the line."""
    sources, at = _nodes(text, 0, chart, is_first=True)
    named = set(sources)
    while arrow := _ARROW.match(text, at):
        targets, at = _nodes(text, arrow.end(), chart)
        pairs = product(targets, sources) if arrow["back"] else product(sources, targets)
        for ends in () if arrow["unseen"] else pairs:
            label = f"{chart.arrows.get(ends, '')} {arrow['inline'] or arrow['label'] or ''}"
            chart.arrows[ends] = label.strip(' "')[:MAX_LABEL]
        if arrow["line"]:
            chart.doubts.append(Phrase("A line has no arrowhead.", "有连线没有箭头。"))
        if len(chart.arrows) > MAX_ARROWS:
            raise NotUnderstood(f"There are over {MAX_ARROWS} arrows.", f"箭头超过 {MAX_ARROWS} 条。")
        sources = targets
        named.update(targets)
    for group in inside:
        group |= named
    if text[at : at + 1] not in ("", ";", ","):
        raise _unreadable(text)
    return text[at + 1 :]


def _nodes(text: str, at: int, chart: Flowchart, is_first: bool = False) -> tuple[list[str], int]:
    """A comma is a `;` if a further arrow follows, and otherwise an `&`."""
    ids: dict[str, None] = {}
    may_end_at_comma = not is_first
    while True:
        end = _node_end(text, at)
        id, label = _split(text[at:end].strip())
        if not id or len(label or id) > MAX_LABEL:
            raise _unreadable(text)
        if "--" in id:
            chart.doubts.append(Phrase(f"`{id}` may hold an arrow.", f"`{id}` 中可能含有箭头。"))
        known = chart.labels.get(id)
        if label and known and label != known:
            chart.doubts.append(Phrase(f"`{id}` has two labels.", f"`{id}` 有两个不同的标签。"))
        chart.labels[id] = label or known or ""
        if len(chart.labels) > MAX_NODES:
            raise NotUnderstood(f"There are over {MAX_NODES} nodes.", f"节点超过 {MAX_NODES} 个。")
        ids[id] = None
        sign = text[end : end + 1]
        if sign == "," and may_end_at_comma:
            if _ARROW.search(text[end:].partition(";")[0]):
                chart.doubts.append(_COMMA)
                return list(ids), end
            may_end_at_comma = False
        if sign not in ("&", ",") or text[end:] == ",":
            return list(ids), end
        at = end + 1


def _node_end(text: str, start: int) -> int:
    at = start
    while special := _SPECIAL.search(text, at):
        at = special.start()
        if len(text[start:at].strip()) > _LONGEST_NODE:
            raise _unreadable(text)
        if special[0] in '[({"':
            at = _closed(text, at)
        elif special[0] == "&" and any(
            m.start() < at < m.end() for m in _ADD_AND_NORM.finditer(text, max(start, at - 4), at + 14)
        ):
            at += 1
        elif special[0] == ",":  # it parts nodes only after one that is complete, unlike `conv 3x3, 64`
            if re.fullmatch(r"\w+|.*]", text[start:at].strip()) and not re.match(r", ?\d", text[at : at + 3]):
                return at
            at += 1
        elif special[0] in "&;" or _ARROW.match(text, at):
            return at
        else:
            at += 1
    return len(text)


def _closed(text: str, at: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, at):
        depth += (bracket[0] in "[({") - (bracket[0] in "])}")
        if not depth:
            return bracket.end()
    raise _unreadable(text)


def _split(node: str) -> tuple[str, str]:
    """A node's id and label. In `h_{t-1}` and `h(t-1)` the brackets are part of the name."""
    node = re.sub(r":::[\w-]+$", "", node)
    if described := re.fullmatch(r"([\w-]+)@\{(.*)\}", node):
        text = re.search(r'label: *(?:"([^"]*)"|([^,]*))', described[2])
        return described[1], (text[1] or text[2] or "").strip() if text else ""
    shaped = re.fullmatch(r'((?:[^\[({"]|(?<=[_^])\{[^}]*\})*?) ?((?<![_^])[\[({"].*[\])}"])', node)
    if not shaped or re.fullmatch(r"\(t([-+]1)?\)", shaped[2]):
        return node, ""
    label = shaped[2]
    while len(label) > 2 and label[0] in '[({"' and _closed(label, 0) == len(label):
        quoted, label = label[0] == '"', label[1:-1].strip()
        if quoted:
            break
    return shaped[1] or label, label


def _open_groups(chart: Flowchart, groups: dict[str, set[str]]) -> None:
    """An arrow to a subgraph goes to its first nodes, and an arrow from it leaves its last."""
    for name, members in groups.items():
        if chart.labels.get(name) != "":
            continue
        members = members - groups.keys()
        inner = [ends for ends in chart.arrows if members.issuperset(ends)]
        first, last = (sorted(members - {ends[side] for ends in inner}) for side in (1, 0))
        for source, target in [ends for ends in chart.arrows if name in ends]:
            label = chart.arrows.pop((source, target))
            for ends in product(last if source == name else [source], first if target == name else [target]):
                chart.arrows[ends] = label
        del chart.labels[name]
        chart.doubts.append(
            Phrase(f"An arrow joins the whole group `{name}`.", f"有箭头连到整个分组 `{name}`。")
        )


def _unreadable(text: str) -> NotUnderstood:
    shown = text[:60].replace("`", "'")
    return NotUnderstood(f"`{shown}` can't be read as arrows.", f"无法把 `{shown}` 读作箭头。")
