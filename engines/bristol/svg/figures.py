"""The pieces of Bristol 1350 as small drawings, each around its canvas's origin."""

from referee.engines.bristol import wire
from referee.engines.svg.canvas import GOLD, INK, RED, WHITE, Canvas

GREEN = "#2c6140"
WOOD = "#5a3d24"
# The paint, and what is legible on it. Light, middling and dark, so that they differ in grey.
PAINT = {"birch": ("#f1e4c3", INK), "cedar": ("#dd9560", INK), "oak": ("#5f4630", WHITE)}


def wheel(canvas: Canvas, at: complex, radius: float) -> None:
    hub = canvas.group(at, scale=radius / 10)
    hub.disc(0, 10, "#e8d9b5", stroke=INK, stroke_width=2.5)
    hub.line("M-10 0h20M0-10v20M-7-7l14 14M-7 7l14-14", INK, 1)


def small_cart(canvas: Canvas, name: wire.CartName) -> None:
    paint, lettering = PAINT[name]
    for x in (-13, 13):
        canvas.disc(x + 10j, 3.5, WHITE, stroke=INK, stroke_width=2)
    canvas.shape("M-23-8h46l-2 16h-42z", paint, stroke=INK, stroke_width=1.2)
    canvas.text(0, name.capitalize(), fill=lettering)


def pawn(canvas: Canvas, number: int | str, *, ghost: bool, own: bool) -> None:
    """It stands on the origin."""
    if ghost:
        sheet = "M-16 0v-27a16 17 0 0 1 32 0V0l-5.3-4-5.4 4L0-4l-5.3 4-5.4-4z"
        canvas.shape(sheet, WHITE, stroke=INK, stroke_width=1.5)
        canvas.line("M-5-33v2M5-33v2", INK, 3.5)
    else:
        cloak = GOLD if own else "#39516b"
        canvas.shape("M-17 0q0-27 17-27t17 27z", cloak, stroke=INK, stroke_width=1.5)
        canvas.shape("M-11-33q0-10 11-14q11 4 11 14a11 10 0 0 1-22 0z", cloak, stroke=INK)
        canvas.disc(-33j, 7, "#f6dcc0", stroke=INK)
    canvas.text(-15j if ghost else -11j, number, 16, INK if ghost or own else WHITE, bold=True)


def skull(canvas: Canvas) -> None:
    canvas.disc(0, 10, RED, stroke=WHITE)
    canvas.shape("M-3.5 7V3.5A6.5 6 0 1 1 3.5 3.5V7z", WHITE)
    canvas.line("M-2.6-1h0M2.6-1h0", RED, 3.4)


def flask(canvas: Canvas) -> None:
    canvas.shape("M-2-7h4v5l4 10h-12l4-10z", GREEN)


def pointer(canvas: Canvas) -> None:
    canvas.shape("M-7-8l14 8-14 8z", GOLD, stroke=INK, stroke_width=1.5)


def crown(canvas: Canvas) -> None:
    canvas.shape("M-10 6l-2-12 7 5 5-6 5 6 7-5-2 12z", GOLD, stroke=INK, stroke_width=1.2)


def apple(canvas: Canvas) -> None:
    body = "M0-8C-16-16-18 6-7 14q4 2 7 0q3 2 7 0C18 6 16-16 0-8z"
    canvas.shape(body, "#ec6a55", stroke=INK, stroke_width=1.5)
    canvas.line("M0-7q0-6-3-9")
    canvas.shape("M1-11q2-8 10-6q-2 7-10 6z", "#6aa84f", stroke=INK)


def rat(canvas: Canvas) -> None:
    canvas.line("M-13 6c-10 2-8 10 2 9t14 1M-6 8v3h3M6 8v3h3", INK, 1.5)
    canvas.shape("M-15 8C-17-10 2-11 9-3L21 5Q14 9 6 8z", INK)
    canvas.disc(7 - 6j, 4, "#d9b3b0", stroke=INK, stroke_width=1.5)
    canvas.disc(13 + 2j, 1.2, WHITE)


def padlock(canvas: Canvas) -> None:
    canvas.disc(0, 11, GOLD, stroke=INK)
    canvas.line("M-3.5-1v-2.5a3.5 3.5 0 0 1 7 0V-1", INK, 1.8)
    canvas.box(-5.5 - 1j, 11, 8, INK, rx=1)


def gate(canvas: Canvas) -> None:
    wall = "M-23 26v-54h8v6h7v-6h16v6h7v-6h8v54z"
    canvas.shape(wall, "#a9a69c", stroke=INK, stroke_width=1.5)
    canvas.shape("M-14 26V2a14 14 0 0 1 28 0v24z", "#fff3c4", stroke=INK, stroke_width=1.5)


def house(canvas: Canvas, height: int) -> None:
    """It stands on the origin."""
    canvas.shape(f"M-13 0v{-height}h26V0z", "#f4ecd6", stroke="#b3a482")
    canvas.shape(f"M-16 {-height}l16-12 16 12z", "#c2a184")
    canvas.line(f"M-13 {-height}L0 0 13 {-height}", "#b3a482", 1)
