"""Numbers, hands, positions, names and colours as people type them. A parser raises ValueError with how to mend it."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from kitgen.baseball.players import Hand, PitchingRole
from kitgen.baseball.stats import Number

NO_VALUE = frozenset(("", "-", "--", "---", "–", "—", "n/a", "na", "null", "none"))
"""What exports put in a cell that has no figure, in lower case."""
NO_RATE = NO_VALUE | {"#div/0!", "inf", "∞"}
"""A rate may also have been divided by zero. A count that shows such an error is broken, not absent."""

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,9}[.,]?|[0-9]{0,9}[.,][0-9]{1,20})(?:[eE][+-]?0?[0-9])?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2}")
_INNINGS = re.compile(r"([0-9]{0,6}?)(?:[ +-]?([12])/3|[.,]([0-9]{0,20}))?")
# The digits after the point for no outs, one and two: a scorer's .1 and .2, or a spreadsheet's .333 and .667.
_THIRDS = (
    re.compile(r"0*"),
    re.compile(r"10*|3+|330+|3{3,}[0-9]{1,4}"),
    re.compile(r"20*|6*7|66+|670+|6{3,}[0-9]{1,4}"),
)
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９．", "0123456789.")
YES_OR_NO = dict.fromkeys(("yes", "true", "on", "y"), True) | dict.fromkeys(("no", "false", "off", "n"), False)
_TERMINAL_COLOR = re.compile(r"\x1b\[[0-9;]*m")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def meanings_by_word(table: Mapping[str, str]) -> dict[str, str]:
    """Turns round a table that gives each meaning its words, with spaces between them."""
    return {word: meaning for meaning, words in table.items() for word in words.split()}


def _words(table: Mapping[str, str]) -> dict[str, str]:
    """The same, where each meaning also stands for itself."""
    return {meaning.lower(): meaning for meaning in table} | meanings_by_word(table)


_HANDS = _words({"L": "left lefty lh lhb lhp", "R": "right righty rh rhb rhp", "S": "b both switch sh"})
_ROLES = _words({"SP": "starter starting s", "RP": "reliever relief bullpen r", "CL": "closer cp"})
_POSITIONS = _words(
    {
        "P": "1 pitcher sp rp cl lhp rhp twp",
        "C": "2 catcher",
        "1B": "3 first firstbase firstbaseman 1st 1stbase",
        "2B": "4 second secondbase secondbaseman 2nd 2ndbase",
        "3B": "5 third thirdbase thirdbaseman 3rd 3rdbase",
        "SS": "6 short shortstop",
        "LF": "7 left leftfield leftfielder",
        "CF": "8 center centre centerfield centrefield centerfielder lcf rcf lc rc",
        "RF": "9 right rightfield rightfielder",
        "OF": "outfield outfielder sf rover",
        "DH": "d dp designatedhitter designatedplayer opo ph pr h",
        "EH": "ep xh ah extrahitter extraplayer",
        "1B 2B 3B SS": "if inf infield infielder",
        "2B SS": "mi mif",
        "1B 3B": "ci cif",
        "2B 3B SS OF": "ut util utl utility",
    }
)


def tidy(text: str) -> str:
    """Single spaces, with nothing invisible left over from a web page."""
    if "\x1b" in text:
        text = _TERMINAL_COLOR.sub("", text)
    if not text.isascii():
        text = text.translate(_WIDE_DIGITS)
        text = unicodedata.normalize("NFC", re.sub("[\u200b\u200e\u200f\ufeff\xad\ufffe\uffff\ud800-\udfff]", "", text))
    return " ".join(re.sub("[\0-\x1f\x7f-\x9f]", " ", text).split())


def parse_decimal(text: str) -> Fraction:
    text = text.replace("−", "-")
    if not _DECIMAL.fullmatch(text):
        raise ValueError("Write a number, such as 3.50.")
    return Fraction(text.replace(",", "."))


def parse_count(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if _THOUSANDS.fullmatch(text):
        return int(re.sub("[, ]", "", text))
    if not _DECIMAL.fullmatch(text) or (value := parse_decimal(text)).denominator != 1:
        raise ValueError("Write a whole number, such as 12.")
    if re.fullmatch(r"[1-9][0-9]{0,2}\.000", text):
        raise ValueError("That could be a thousand times more or less. Write it with no point.")
    if value < 0:
        raise ValueError("A count cannot be negative.")
    return int(value)


def parse_average(text: str) -> Fraction:
    """.275, 0.275, 275 and 27.5% are all the same."""
    if not _DECIMAL.fullmatch(text.removesuffix("%").strip()):
        raise ValueError("Write a rate, such as .275.")
    if text.endswith("%"):
        return parse_decimal(text[:-1].strip()) / 100
    if re.fullmatch(r"[0-9]{3,4}", text):
        return Fraction(int(text), 1000)
    if re.fullmatch(r"[1-9][0-9]", text):
        raise ValueError(f"That could be .{text}0 or .0{text}. Write it with its point.")
    return parse_decimal(text)


def parse_outs(text: str) -> int:
    """Innings as outs: 200.1, 200 1/3, 200⅓ and 200.33 are all 601."""
    spelt = tidy(text.replace("⅓", " 1/3").replace("⅔", " 2/3").replace("⁄", "/"))
    if "e" in spelt.lower() and _DECIMAL.fullmatch(spelt):
        spelt = f"{float(parse_decimal(spelt)):.10g}"
    if spelt.startswith("-"):
        raise ValueError("Innings cannot be negative.")
    if _THOUSANDS.fullmatch(spelt) and not re.search(",(333|66[67])$", spelt):
        raise ValueError("That could be thousands or thirds. Write it with no comma, such as 1200 or 1.2.")
    if not (found := _INNINGS.fullmatch(spelt)) or not any(found.groups()):
        raise ValueError("Write innings as 88, 88.1 or 88.2.")
    whole = int(found[1] or 0)
    if found[2]:
        return 3 * whole + int(found[2])
    for third, pattern in enumerate(_THIRDS):
        if pattern.fullmatch(found[3] or ""):
            return 3 * whole + third
    raise ValueError(f"Write thirds as {whole}.1 or {whole}.2.")


def parse_hand(text: str) -> Hand:
    word = re.sub(r"[^a-z0-9]|hand(ed|er)?|hitt(er|ing)", "", text.lower())
    if word not in _HANDS:
        raise ValueError("Write L, R, or S for both.")
    return _HANDS[word]  # type: ignore[return-value]


def parse_role(text: str) -> PitchingRole:
    word = text.lower().removesuffix(" pitcher")
    if word not in _ROLES:
        raise ValueError("Write SP for a starter, RP for a reliever or CL for the closer.")
    return _ROLES[word]  # type: ignore[return-value]


def parse_positions(text: str) -> tuple[str, ...]:
    """SS/2B, "ss, 2b", Shortstop, or a scorer's 6."""
    positions: list[str] = []
    for part in re.split(r"[/,;&|+]| and | or ", text.lower()):
        for word in _position_words(part):
            if word in ("bench", "bn", "sub", "reserve", "flex", "cr", "dr"):
                continue
            if word not in _POSITIONS:
                raise ValueError("Use C, 1B, 2B, 3B, SS, LF, CF, RF, OF, DH or P, with a slash between two.")
            positions += _POSITIONS[word].split()
    return tuple(dict.fromkeys(positions))


def _position_words(text: str) -> list[str]:
    """Left field is one position, and SS 2B is two."""
    joined = re.sub(r"[ .-]", "", text)
    if joined in _POSITIONS:
        return [joined]
    return re.findall(r"[^ -]+", text)


def parse_name(text: str) -> tuple[str, str]:
    """The name in reading order, and the surname if a comma marked it. "Griffey, Ken, Jr." is Ken Griffey Jr."""
    parts = [part.strip() for part in tidy(text).split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) == 1:
        return " ".join([*names, *suffixes]), ""
    if len(names) != 2:
        return tidy(text), ""
    family, given = names[0], names[1].split()
    if len(given) > 1 and _SUFFIX.fullmatch(given[-1]):
        suffixes.insert(0, given.pop())
    surname = " ".join([family, *suffixes])
    return " ".join([*given, surname]), surname


def exact(value: Fraction) -> Number:
    return value.numerator if value.denominator == 1 else value


def short_name(name: str) -> str:
    return "".join(filter(str.isalnum, name))[:3].upper() or "TEAM"


def parse_color(text: str) -> str:
    digits = text.lower().removeprefix("#")
    if re.fullmatch(r"[0-9a-f]{6}", digits):
        return f"#{digits}"
    if re.fullmatch(r"[0-9a-f]{3}", digits):
        return "#" + "".join(2 * digit for digit in digits)
    from PIL.ImageColor import colormap, getrgb

    if (word := text.lower().replace(" ", "")) not in colormap:
        raise ValueError('Write a name such as navy, or six hex digits in quotes, such as "#14305a".')
    return "#{:02x}{:02x}{:02x}".format(*getrgb(word))


def parse_yes_or_no(text: str) -> bool:
    if text.lower() not in YES_OR_NO:
        raise ValueError("Write yes or no.")
    return YES_OR_NO[text.lower()]
