"""Labels measured and wrapped without a browser.

The networks are set in Arial, whose widths Helvetica and Liberation Sans share.
"""

import unicodedata
from functools import lru_cache

_HUNDREDTHS_OF_AN_EM = {
    23: "'ijl",
    28: " !,./:;I[\\]ft|",
    39: '()-`r{}"*',
    50: "Jcksvxyz^",
    56: "#$0123456789?L_abdeghnopqu",
    62: "+<=>~FTZ",
    67: "&ABEKPSVXY",
    73: "CDHNRUw",
    78: "GOQ",
    84: "Mm",
    102: "%W@",
}
_EMS = {
    character: width / 100
    for width, characters in _HUNDREDTHS_OF_AN_EM.items()
    for character in characters
}


@lru_cache(maxsize=4096)
def _ems(character: str) -> float:
    plain = unicodedata.normalize("NFD", character)[0]
    if plain in _EMS:
        return _EMS[plain]
    if unicodedata.combining(character):
        return 0.0
    # Other scripts fall back on fonts that we cannot know, so err on the wide side.
    if unicodedata.category(character) == "So":
        return 1.3
    wide = unicodedata.east_asian_width(character) in "WF" or not character.islower()
    return 1.05 if wide else 0.72


def text_width(text: str, size: float) -> float:
    return sum(map(_ems, text)) * size


@lru_cache(maxsize=65536)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    """Lines no wider than `width`. None is dropped, since two labels may differ only at the end."""
    rest = " ".join(text.split())
    lines: list[str] = []
    while rest:
        end = _line_end(rest, size, width)
        lines.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return tuple(lines) or ("",)


def _fitting(text: str, size: float, width: float) -> int:
    """How many of the first characters fit; never none."""
    used = 0.0
    for count, character in enumerate(text):
        used += _ems(character) * size
        if used > width:
            return max(count, 1)
    return len(text)


def _line_end(text: str, size: float, width: float) -> int:
    end = _fitting(text, size, width)
    if end == len(text):
        return end
    return max(text.rfind(" ", 0, end + 1), text.rfind("-", 0, end) + 1, 0) or end
