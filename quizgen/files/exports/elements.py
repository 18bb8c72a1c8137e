"""Small helpers over lxml, which writes XML ten times as fast as ElementTree."""

import re

from lxml.etree import Element, SubElement, fromstring, indent, tostring
from lxml.etree import XMLParser as _Parser
from lxml.etree import _Element as Node

__all__ = ["Element", "Node", "add", "document", "packed", "unpacked"]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add(parent: Node, path: str, text: object = None, /, **attributes: str) -> Node:
    """Nests a new element for each step of `a/b/c`. The last gets the text and attributes, and is given."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    for name, value in attributes.items():
        parent.set(name, _NOT_IN_XML.sub(" ", value))
    if text is not None:
        parent.text = _NOT_IN_XML.sub(" ", str(text))
    return parent


def packed(element: Node) -> bytes:
    """In the form in which a worker can send it."""
    return tostring(element, encoding="UTF-8")


def unpacked(xml: bytes) -> Node:
    return fromstring(xml, _Parser(huge_tree=True))


def document(root: Node) -> bytes:
    indent(root)
    return tostring(root, encoding="UTF-8", xml_declaration=True)
