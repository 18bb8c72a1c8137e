"""Pictures that lie beside a question."""

import base64
import hashlib
from pathlib import Path
from urllib.parse import unquote

from quizgen.bank.template import Image
from quizgen.language import Message
from quizgen.reading import read_at_most

MAX_BYTES = 5_000_000
_MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}


def read_image(link: str, beside: Path, bank_folder: Path) -> Image:
    """Named after its content, because a file's own name may give the answer away."""
    if ":" in link:
        raise ValueError(
            Message(
                f"`{link}` is not a file in the bank; copy the picture into the bank's folder",
                f"`{link}` 不是题库中的文件；请把图片复制到题库文件夹中",
            )
        )
    path = (beside / unquote(link.strip("<> "))).resolve()
    suffix = path.suffix.lower()
    if not path.is_relative_to(bank_folder.resolve()):
        raise ValueError(
            Message(
                f"`{link}` is outside the bank; copy the picture into the bank's folder",
                f"`{link}` 在题库之外；请把图片复制到题库文件夹中",
            )
        )
    if suffix not in _MEDIA_TYPES:
        raise ValueError(
            Message(f"`{link}` is not a PNG, JPEG or SVG picture", f"`{link}` 不是 PNG、JPEG 或 SVG 图片")
        )
    content = read_at_most(
        path,
        MAX_BYTES,
        Message(
            f"can't read the picture `{link:.80}` beside this file", f"无法读取本文件旁的图片 `{link:.80}`"
        ),
    )
    url = f"data:{_MEDIA_TYPES[suffix]};base64,{base64.b64encode(content).decode()}"
    return Image(name=hashlib.sha256(content).hexdigest()[:16] + suffix, url=url)
