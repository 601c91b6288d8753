"""Cuts elements out of a map or list and pastes them in, minding the commas, indents and line endings around them."""

import re

from kitgen.inputs.yaml_editing.outline import BYTE_ORDER_MARK, SPACE_AND_COMMENTS, Element, Extent

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_COMMA = re.compile(rf"({SPACE_AND_COMMENTS}),[ \t]*")
_SPACES = " \t\xa0"


def spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]


def line_break(text: str) -> str:
    """The line ending that the text uses."""
    if found := _LINE_BREAK.search(text):
        return found[0]
    return "\n"


def line_start(text: str, offset: int) -> int:
    first_line = len(text) - len(text.lstrip(BYTE_ORDER_MARK))
    return max(first_line, text.rfind("\n", 0, offset) + 1, text.rfind("\r", 0, offset) + 1)


def line_end(text: str, offset: int) -> int:
    if found := _LINE_BREAK.search(text, offset):
        return found.start()
    return len(text)


def indent_of(text: str, element: Element) -> str:
    return " " * (element.start - line_start(text, element.start))


def source_of(text: str, parent: Extent, element: Element) -> str:
    """An element as it is typed. One that has lines of its own comes with the comment that ends them."""
    if parent.in_brackets:
        return text[element.start : element.end]
    return text[element.start : line_end(text, element.end)]


def pasted(text: str, parent: Extent, index: int, source: str) -> str:
    """The text with `source` as the element of that number. A comment above an element stays above it."""
    if parent.in_brackets:
        return _pasted_in_brackets(text, parent, index, source)
    first = parent.elements[0]
    new_line = line_break(text) + indent_of(text, first)
    if index == 0:
        return spliced(text, first.start, first.start, source + new_line)
    at = line_end(text, parent.elements[index - 1].end)
    return spliced(text, at, at, new_line + source)


def cut(text: str, parent: Extent, element: Element, keep_comment: bool = True) -> str:
    """The text without an element. `keep_comment` is for the one that ends the element's own lines."""
    if parent.in_brackets:
        return _cut_from_brackets(text, parent, element)
    end = line_end(text, element.end)
    comment = text[element.end : end].lstrip(_SPACES)
    if comment and keep_comment:
        return spliced(text, element.start, end, comment)
    follows_a_dash = _before(text, element.start).strip() != ""
    if follows_a_dash:
        # The next key moves up to the dash.
        return text[: element.start] + text[end:].lstrip()
    return closed_up(text, element.start, end)


def closed_up(text: str, start: int, end: int) -> str:
    """The text without an extent, and without the blank line or trailing spaces that would be left."""
    if text[end : line_end(text, end)].strip():
        return spliced(text, start, end, "")
    head = text[:start].rstrip(_SPACES)
    tail = text[line_end(text, end) :]
    if _before(text, start).strip():
        return head + tail
    if line_start(text, start) == line_start(text, 0):
        return head + tail.removeprefix(line_break(tail))
    return head.removesuffix("\n").removesuffix("\r") + tail


def _before(text: str, offset: int) -> str:
    return text[line_start(text, offset) : offset]


def _pasted_in_brackets(text: str, parent: Extent, index: int, source: str) -> str:
    if not parent.elements:
        return spliced(text, parent.body + 1, parent.body + 1, source)
    comma = ", "
    if all(not _before(text, element.start).strip() for element in parent.elements):
        comma = "," + line_break(text) + indent_of(text, parent.elements[0])
    if index < len(parent.elements):
        at = parent.elements[index].start
        return spliced(text, at, at, source + comma)
    last = parent.elements[-1]
    if text[last.end - 1] == ":":
        comma = " " + comma
    return spliced(text, last.end, last.end, comma + source)


def _cut_from_brackets(text: str, parent: Extent, element: Element) -> str:
    if comma := _COMMA.match(text, element.end):
        if "#" in comma[1]:
            return spliced(text, element.start, comma.end(), comma[1].lstrip())
        return closed_up(text, element.start, comma.end())
    index = parent.elements.index(element)
    if index == 0:
        return closed_up(text, element.start, element.end)
    previous = parent.elements[index - 1]
    if "#" in text[previous.end : element.start] or previous.value.is_blank:
        # The comma before it stays, which YAML allows.
        return closed_up(text, element.start, element.end)
    return spliced(text, previous.end, element.end, "")
