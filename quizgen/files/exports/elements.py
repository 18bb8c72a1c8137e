"""Small helpers over ElementTree."""

import re
from io import BytesIO
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add(parent: Element, path: str, text: object = None, /, **attributes: str) -> Element:
    """Nests a new element for each step of `a/b/c`. The last gets the text and attributes, and is given."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.attrib.update({name: _allowed(value) for name, value in attributes.items()})
    parent.text = None if text is None else _allowed(text)
    return parent


def _allowed(text: object) -> str:
    return _NOT_IN_XML.sub(" ", str(text))


def document(root: Element) -> bytes:
    indent(root)
    out = BytesIO()
    ElementTree(root).write(out, "UTF-8", xml_declaration=True)
    return out.getvalue()
