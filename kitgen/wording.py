"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def spelled(number: int) -> str:
    """Words up to twelve, digits beyond."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """1 run, 2 runs."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelled_count(number: int, noun: str, plural: str | None = None) -> str:
    """One run, two runs, in lower case."""
    return f"{spelled(number)} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    """1st, 2nd, 11th."""
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def spelled_ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 1 <= number <= len(_ORDINALS) else ordinal(number)


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """A, B and C."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capitalized(text: str) -> str:
    """Raises the first letter and leaves the rest, so that ERA and McLain survive."""
    return text[:1].upper() + text[1:]


def humanized(key: str) -> str:
    """A key from a ruleset as a label: home_run is Home run."""
    return capitalized(key.replace("_", " "))


def signed(number: int) -> str:
    """+3, 0, or −2 with a true minus sign."""
    return f"{number:+}".replace("-", "−") if number else "0"
