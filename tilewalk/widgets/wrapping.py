"""Breaks text into lines. pyglet's own wrapping lets a long word, or Chinese, run off the edge."""

import re
from functools import cache

import pyglet

from .. import theme


def wrap(text: str, size: float, width: float) -> list[str]:
    """The lines that fit in `width` at a font size. They break between words where they can."""
    lines = []
    for paragraph in text.expandtabs(4).splitlines():
        line, used = "", 0.0
        for word in re.findall(r"\s*\S+", paragraph):
            if line and used + sum(_advance(letter, size) for letter in word) > width:
                lines.append(line)
                line, used, word = "", 0.0, word.lstrip()
            for letter in word:
                if line and used + _advance(letter, size) > width:
                    lines.append(line)
                    line, used = "", 0.0
                line, used = line + letter, used + _advance(letter, size)
        lines.append(line)
    return lines


@cache
def _advance(letter: str, size: float) -> float:
    glyphs, _ = pyglet.font.load(theme.font(), size).get_glyphs(letter)
    return float(sum(glyph.advance for glyph in glyphs))
