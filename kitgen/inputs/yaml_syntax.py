"""Turns the YAML parser's complaints into the mistake that a person most likely made."""

import re
from collections.abc import Sequence

import yaml

from kitgen.errors import KitgenError, Place

UNQUOTED_COLOR = re.compile(r":[ \t]+(#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3}))\s*(?:$|[,}#])")
QUOTE_THE_COLOR = 'a # starts a comment, so {0} is lost. Put it in quotes: "{0}".'

_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BRACKETS = {"flow mapping": ("{", "}"), "flow sequence": ("[", "]")}


def check_characters(text: str, file: str) -> None:
    if found := _UNPRINTABLE.search(text):
        place = Place(file, text.count("\n", 0, found.start()) + 1)
        raise KitgenError(f"has an invisible control character (U+{ord(found[0]):04X}). Type the line again.", place)


def explain(error: yaml.YAMLError, lines: Sequence[str], file: str) -> KitgenError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return KitgenError("is not YAML. Save it again as plain text in UTF-8.", Place(file))
    at = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    line, text = _diagnose(error.context or "", error.problem or "", lines, began, at)
    return KitgenError(text, Place(file, line + 1))


def _diagnose(context: str, problem: str, lines: Sequence[str], began: int, at: int) -> tuple[int, str]:
    if re.match(r"[ -]*\t", lines[at]):
        return at, "is indented with a tab. Use spaces."
    if lines[at].startswith("```"):
        return at, "has the ``` that fences text in a chat or a web page. Remove those lines."
    for kind, (opening, closing) in _BRACKETS.items():
        if kind in context:
            if color := UNQUOTED_COLOR.search(lines[began]):
                return began, QUOTE_THE_COLOR.format(color[1])
            stretch = "".join(lines[began : max(at, began + 1)])
            if stretch.count(opening) > stretch.count(closing) and not re.match(r"\s*\w+:.*[,}]\s*$", lines[at]):
                return began, f'the "{opening}" on this line is never closed. Add "{closing}" after its last value.'
            return at, "a comma is missing between two values. Add it, or put text that holds a colon in quotes."
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return at, "a backslash inside double quotes starts a code. Use single quotes."
        return began, "the quotation that starts here is never closed. Add the closing quote."
    if "flow node" in context:
        return at, "a value or a closing bracket is missing here. Check the commas and brackets."
    if "simple key" in context:
        return began, 'should read "key: value". Put a colon and a space after the key.'
    if "mapping values" in problem:
        return at, (
            "has a colon where none can be. Line it up with its neighbours, check that the line above has "
            "a space after its colon, or put text that holds a colon in quotes."
        )
    if "cannot start any token" in problem or "alias" in context or "anchor" in context or "tag" in context:
        return at, "a value starts with a sign that YAML reserves. Put the value in quotes."
    if "block" in context or "block" in problem:
        return at, "does not line up with the lines above. Check its indent, its dash, its quotes and its brackets."
    return at, f"cannot be read as YAML ({problem}). Check the indents, quotes and brackets."
