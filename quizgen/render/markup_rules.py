"""Where a question's text departs from Markdown, which would eat a teacher's blanks, signs and numbers."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

BLANK = re.compile(r"(?:\\?_|＿){3,}")
_UNBROKEN_BLANK = re.compile("_{20}(?=_)")
_EMPTY_BRACKETS = re.compile(r"(?<=（)(?<![a-z]（)(?=）)|(?<=[(（])(?<![A-Za-z]\()\s+(?=[)）])")
_ROOM_FOR_A_LETTER = "\xa0" * 6


def keep_what_is_typed(markdown: MarkdownIt) -> None:
    markdown.add_render_rule("text", _text)
    markdown.core.ruler.after("block", "lists", _settle_lists)


def underscores(blank: re.Match[str]) -> str:
    """As long as it was typed, in the one character whose strokes join up."""
    return blank[0].replace("\\", "").replace("＿", "__")


def _text(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    text = _EMPTY_BRACKETS.sub(_ROOM_FOR_A_LETTER, escapeHtml(tokens[index].content))
    return _UNBROKEN_BLANK.sub(r"\g<0><wbr>", BLANK.sub(underscores, text))


def _settle_lists(state: StateCore) -> None:
    """A list has several items, and counts from 1. In `- 5` or `1911. `, the mark is part of the text."""
    if any(token.type == "list_item_open" for token in state.tokens):
        state.tokens[:] = _settled(SyntaxTreeNode(state.tokens).children)


def _settled(nodes: Sequence[SyntaxTreeNode]) -> Iterator[Token]:
    for node in nodes:
        if not node.nester_tokens:
            yield from node.to_tokens()
        elif node.type.endswith("_list") and not _is_a_list(node):
            for item in node.children:
                yield from _as_paragraphs(item)
        else:
            if node.type == "ordered_list":
                for number, item in enumerate(node.children, 1):
                    item.attrs["value"] = number
            yield from (node.nester_tokens.opening, *_settled(node.children), node.nester_tokens.closing)


def _is_a_list(node: SyntaxTreeNode) -> bool:
    """One item is enough under a line of another item."""
    is_under_a_line = node.parent and node.parent.type == "list_item" and node.previous_sibling
    counts_from_one = all(item.info in ("", "1", str(n)) for n, item in enumerate(node.children, 1))
    return counts_from_one and bool(len(node.children) > 1 or is_under_a_line)


def _as_paragraphs(item: SyntaxTreeNode) -> list[Token]:
    tokens = list(_settled(item.children))
    if not tokens or tokens[0].type != "paragraph_open":
        line = Token("inline", "", 0, children=[])
        tokens[:0] = Token("paragraph_open", "p", 1), line, Token("paragraph_close", "p", -1, block=True)
    tokens[0].hidden = tokens[2].hidden = False
    tokens[1].content = f"{item.info}\\{item.markup} {tokens[1].content}".rstrip()
    return tokens
