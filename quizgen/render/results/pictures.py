"""A student's picture, made fit to show."""

from io import BytesIO

_PIXELS = (1400, 1400)


def for_reading(content: bytes) -> bytes | None:
    """As a JPEG: upright, at a size for reading, and without the place and time that a camera records."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(content), formats=("JPEG", "PNG", "GIF", "WEBP")) as opened:
            opened.thumbnail(_PIXELS)
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    sheet, out = Image.new("RGB", image.size, "white"), BytesIO()
    sheet.paste(image, mask=image)
    sheet.save(out, "JPEG", quality=80)
    return out.getvalue()
