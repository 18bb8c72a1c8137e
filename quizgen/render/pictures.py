"""A photo or a logo, made fit to show."""

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

PHOTO_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")
_FOR_READING = (1400, 1400)


def fitted(picture: "Image", size: tuple[int, int]) -> "Image":
    """Upright and no larger than `size`, in RGB or RGBA. The picture given is used up."""
    from PIL import ImageOps

    picture.draft(None, size)
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # Converting would clip 16-bit greys to white.
        picture = picture.point(lambda grey: grey / 257)
    if picture.mode != "RGB" or "transparency" in picture.info:  # A palette's thin lines drop out in scaling.
        picture = picture.convert("RGBA")
    picture.thumbnail(size)
    return picture


def as_jpeg(picture: "Image", size: tuple[int, int], quality: int) -> bytes:
    """Fitted, on white, and without the place and time that a camera records."""
    from PIL import Image

    picture = fitted(picture, size)
    sheet, out = Image.new("RGB", picture.size, "white"), BytesIO()
    sheet.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    sheet.save(out, "JPEG", quality=quality)
    return out.getvalue()


def for_reading(content: bytes) -> bytes | None:
    """A student's picture as a JPEG, or None if it can't be read."""
    from PIL import Image

    try:
        with Image.open(BytesIO(content), formats=PHOTO_FORMATS) as opened:
            return as_jpeg(opened, _FOR_READING, quality=80)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
