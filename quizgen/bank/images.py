"""Pictures that lie beside a question."""

import base64
import hashlib
from pathlib import Path
from urllib.parse import unquote

from quizgen.bank.template import Image
from quizgen.reading import read_at_most

MAX_BYTES = 5_000_000
_MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}


def read_image(link: str, beside: Path, bank_folder: Path) -> Image:
    """Named after its content, because a file's own name may give the answer away."""
    if ":" in link:
        raise ValueError(f"`{link}` is not a file in the bank; copy the picture into the bank's folder")
    path = (beside / unquote(link.strip("<> "))).resolve()
    suffix = path.suffix.lower()
    if not path.is_relative_to(bank_folder.resolve()):
        raise ValueError(f"`{link}` is outside the bank; copy the picture into the bank's folder")
    if suffix not in _MEDIA_TYPES:
        raise ValueError(f"`{link}` is not a PNG, JPEG or SVG picture")
    content = read_at_most(path, MAX_BYTES, f"can't read the picture `{link:.80}` beside this file")
    url = f"data:{_MEDIA_TYPES[suffix]};base64,{base64.b64encode(content).decode()}"
    return Image(name=hashlib.sha256(content).hexdigest()[:16] + suffix, url=url)
