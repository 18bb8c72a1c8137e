"""What scanners and phones do to a page. Pages come in as grey images at 300 dpi."""

import io

import cv2
import numpy as np
import pikepdf
from PIL import Image


def scanned(page, rng, dpi=None, bilevel=None, turn=None, skew=None):
    """Scaled by the printer, fed askew or upside down, and scanned in grey or in black and white."""
    dpi = dpi or rng.choice([150, 200, 200, 300, 300, 600], p=[0.25, 0.15, 0.15, 0.2, 0.2, 0.05])
    bilevel = rng.random() < 0.35 if bilevel is None else bilevel
    turn = rng.choice([0, 0, 2]) if turn is None else turn
    height, width = page.shape
    angle = rng.uniform(-3, 3) if skew is None else skew
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, rng.uniform(0.9, 0.98))
    matrix[1] *= rng.uniform(0.99, 1.01)
    matrix[:, 2] += rng.uniform(-20, 20, 2)
    fed = cv2.warpAffine(page, matrix, (width, height), borderValue=255)
    method = cv2.INTER_AREA if dpi < 300 else cv2.INTER_LINEAR
    image = cv2.resize(fed, None, fx=dpi / 300, fy=dpi / 300, interpolation=method).astype(np.float32)
    black, white = rng.uniform(5, 40), rng.uniform(232, 255)
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.4, 0.7)) * ((white - black) / 255) + black
    for _ in range(rng.integers(30)):
        spot = (int(rng.integers(image.shape[1])), int(rng.integers(image.shape[0])))
        cv2.circle(image, spot, round(rng.uniform(0.5, 2) * dpi / 300), rng.uniform(40, 160), -1)
    image = np.rot90(_noisy(image, rng, rng.uniform(1, 5)), turn)
    return Image.fromarray(image > rng.uniform(140, 180) if bilevel else image)


def photographed(page, rng):
    """Curled, on a desk, at an angle, under uneven light with a shadow, and a little out of focus."""
    width, height = 2250, 3000
    size = np.array(page.shape[::-1], float)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    seen = (corners - 0.5) * size * rng.uniform(0.62, 0.72) + rng.uniform(-110, 110, (4, 2))
    seen[:2, 0] *= rng.uniform(0.85, 1)
    tilt = rng.uniform(-0.1, 0.1)
    seen = seen @ [[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]] + [width / 2, height / 2]
    matrix = cv2.getPerspectiveTransform(np.float32(corners * size), np.float32(seen))
    desk = rng.uniform(50, 190)
    image = cv2.warpPerspective(_curled(page, rng), matrix, (width, height), borderValue=desk)
    light = cv2.resize(rng.uniform(0.55, 0.95, (3, 3)), (225, 300), interpolation=cv2.INTER_CUBIC)
    shadow = np.ones((300, 225))
    cv2.circle(shadow, (int(rng.integers(225)), int(rng.choice([0, 300]))), 110, rng.uniform(0.55, 0.9), -1)
    light = cv2.resize(
        np.float32(light * cv2.GaussianBlur(shadow, (0, 0), rng.uniform(3, 9))), (width, height)
    )
    image = cv2.GaussianBlur((image * np.float32(0.86) + 30) * light, (0, 0), rng.uniform(0.7, 1.5))
    return Image.fromarray(np.rot90(_noisy(image, rng, rng.uniform(2, 5)), rng.choice([0, 0, 1, 2, 3])))


def showing_through(page, back, rng):
    """Thin paper, with up to a fifth of the darkness of what is on its other side."""
    shadow = cv2.GaussianBlur(255 - back[:, ::-1], (0, 0), rng.uniform(1, 2.5))
    shadow = np.roll(shadow, rng.integers(-40, 40, 2), (0, 1))
    return cv2.multiply(page, 255 - cv2.convertScaleAbs(shadow, alpha=rng.uniform(0.05, 0.2)), scale=1 / 255)


def _curled(page, rng):
    """The middle of the page strays by up to a millimetre from where its corners put it."""
    height, width = page.shape
    y, x = np.arange(height, dtype=np.float32)[:, None], np.arange(width, dtype=np.float32)[None]
    across, down = (float(bow) for bow in rng.uniform(-12, 12, 2))
    columns, rows = x + across * np.sin(np.pi * y / height), y + down * np.sin(np.pi * x / width)
    return cv2.remap(page, columns, rows, cv2.INTER_LINEAR, borderValue=255)


def _noisy(image, rng, strength):
    grain = rng.standard_normal((512, 512), np.float32) * np.float32(strength)
    height, width = image.shape
    grain = np.tile(grain, (height // 512 + 1, width // 512 + 1))[:height, :width]
    return np.clip(image + grain, 0, 255).astype(np.uint8)


def degraded(page, rng, photos=0.25):
    return photographed(page, rng) if rng.random() < photos else scanned(page, rng)


def as_pdf_page(image):
    """A PDF of one page, compressed as a scanner would."""
    out = io.BytesIO()
    image.save(
        out, "PDF", resolution=max(image.size) / 11.5, **({} if image.mode == "1" else {"quality": 70})
    )
    return out.getvalue()


def as_stored(image):
    """The grey levels that come back from a JPEG file, or from a bilevel one."""
    out = io.BytesIO()
    image.save(out, "PNG" if image.mode == "1" else "JPEG", quality=70)
    return np.asarray(Image.open(out).convert("L"))


def bind(pdf_pages, path):
    with pikepdf.new() as book:
        for content in pdf_pages:
            with pikepdf.open(io.BytesIO(content)) as one:
                book.pages.extend(one.pages)
        book.save(path)
    return path
