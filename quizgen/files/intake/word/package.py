"""Opens a .docx file within the limits."""

import io
import zipfile

import docx
from docx.document import Document

from quizgen.errors import QuizgenError
from quizgen.files.table_limits import MAX_UNPACKED_BYTES

MAX_MARKUP_BYTES = 10_000_000
MAX_PARTS = 5_000


def open_document(name: str, content: bytes) -> Document:
    """python-docx unpacks every part, whatever its stated size, so it is given a copy of the markup alone."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as package, zipfile.ZipFile(copy, "w") as lighter:
        parts = {part.filename: part for part in package.infolist()}
        markup = {path: part.file_size for path, part in parts.items() if path.endswith((".xml", ".rels"))}
        size = sum(part.file_size for part in parts.values())
        if len(parts) > MAX_PARTS or size > MAX_UNPACKED_BYTES or sum(markup.values()) > MAX_MARKUP_BYTES:
            whole, text = MAX_UNPACKED_BYTES // 10**6, MAX_MARKUP_BYTES // 10**6
            raise QuizgenError(
                f"a Word document may unpack to at most {MAX_PARTS:,} parts and {whole} MB, "
                f"of which {text} MB may be text and formatting",
                f"Word 文档解压后不能超过 {MAX_PARTS:,} 个部件、{whole} MB，其中文字和格式不能超过 {text} MB",
                at=name,
            )
        for path, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with package.open(part) as file:
                lighter.writestr(path, file.read(markup.get(path, 0)))
    return docx.Document(copy)
