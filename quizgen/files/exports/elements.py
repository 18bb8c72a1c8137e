"""Small helpers over ElementTree."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def add(parent: Element, path: str, text: object = None, /, **attributes: str) -> Element:
    """Nests a new element for each step of `a/b/c`. The last gets the text and attributes, and is given."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.attrib.update(attributes)
    parent.text = None if text is None else str(text)
    return parent


def document(root: Element) -> bytes:
    indent(root)
    body = _NOT_IN_XML.sub(" ", tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
