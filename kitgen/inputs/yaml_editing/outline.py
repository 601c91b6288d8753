"""Where each value of a YAML text starts and ends, counted in characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from kitgen.inputs.yaml_file import LOADER

BYTE_ORDER_MARK = "\ufeff"
SPACE_AND_COMMENTS = r"(?:\s|#[^\r\n]*)*+"

_YAML_LINE_BREAK = re.compile("\r\n|[\r\n\u2028\u2029]")
_ANCHOR_AND_TAG = re.compile(rf"(?:[&!][^\s,\]}}]*{SPACE_AND_COMMENTS})*")
_COLON = re.compile(r"[ \t\xa0]*:")
_DASH = re.compile(SPACE_AND_COMMENTS + "-")


@dataclass(eq=False)
class Extent:
    """The characters that one value takes up."""

    kind: Literal["text", "map", "list", "alias"]
    start: int
    end: int
    body: int
    """Where it starts without its anchor or tag."""
    text: str = ""
    quote: str = ""
    in_brackets: bool = False
    """Whether a map or list is in flow style."""
    elements: list["Element"] = field(default_factory=list)
    target: "Extent | None" = None
    """The anchored value that an alias repeats."""

    @property
    def is_blank(self) -> bool:
        return self.start == self.end

    def contains(self, other: "Extent") -> bool:
        return self.start <= other.start and other.end <= self.end

    def walk(self) -> Iterator["Extent"]:
        yield self
        for element in self.elements:
            if element.key:
                yield from element.key.walk()
            yield from element.value.walk()

    def element(self, step: str | int) -> "Element | None":
        """A map's pair by its key, or a list's item by its number."""
        if isinstance(step, int):
            return self.elements[step]
        for element in self.elements:
            if element.key and element.key.text == step:
                return element
        return None


@dataclass(eq=False)
class Element:
    """A pair of a map, or an item of a list. It starts at its key or its dash."""

    start: int
    key: Extent | None
    value: Extent

    @property
    def end(self) -> int:
        return self.value.end


def outline(text: str) -> Extent:
    """The top value of a text that `parse_yaml` accepts."""
    return _Outliner(text).top()


class _Outliner:
    def __init__(self, text: str) -> None:
        self.text = text
        content = text.lstrip(BYTE_ORDER_MARK)
        first_line = len(text) - len(content)
        self.line_starts = [first_line, *(found.end() for found in _YAML_LINE_BREAK.finditer(text)), len(text)]
        self.events: Iterator[Any] = yaml.parse(content.replace("\xa0", " "), Loader=LOADER)
        self.anchors: dict[str, Extent] = {}

    def top(self) -> Extent:
        return self._value(next(event for event in self.events if isinstance(event, yaml.CollectionStartEvent)))

    def _offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def _value(self, event: Any) -> Extent:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Extent("alias", start, end, body=start, target=self.anchors[str(event.anchor)])
        body = self._past(_ANCHOR_AND_TAG, start)
        if isinstance(event, yaml.ScalarEvent):
            extent = self._scalar(event, start, end, min(body, end))
        else:
            extent = self._collection(event, start, body)
        if event.anchor:
            self.anchors[event.anchor] = extent
        return extent

    def _scalar(self, event: Any, start: int, end: int, body: int) -> Extent:
        # Text under a | or a > takes in the line breaks that follow it.
        end = start + len(self.text[start:end].rstrip())
        extent = Extent("text", start, end, body, text=event.value)
        if event.style in ("'", '"'):
            extent.quote = event.style
        return extent

    def _collection(self, opening: Any, start: int, body: int) -> Extent:
        extent = Extent("list", start, end=body, body=body, in_brackets=bool(opening.flow_style))
        if isinstance(opening, yaml.MappingStartEvent):
            extent.kind = "map"
        event = next(self.events)
        while not isinstance(event, yaml.CollectionEndEvent):
            element = self._pair(event) if extent.kind == "map" else self._item(event, extent)
            extent.elements.append(element)
            extent.end = element.end
            event = next(self.events)
        if extent.in_brackets and self.text[body] in "[{":
            extent.end = self._offset(event.end_mark)
        return extent

    def _pair(self, event: Any) -> Element:
        key = self._value(event)
        value = self._value(next(self.events))
        if value.is_blank:
            # The parser puts a missing value wherever the next thing starts, which may be lines away.
            value.start = value.body = value.end = self._past(_COLON, key.end)
        return Element(key.start, key, value)

    def _item(self, event: Any, so_far: Extent) -> Element:
        value = self._value(event)
        if so_far.in_brackets:
            return Element(value.start, None, value)
        return Element(self._past(_DASH, so_far.end) - 1, None, value)

    def _past(self, pattern: re.Pattern[str], offset: int) -> int:
        if found := pattern.match(self.text, offset):
            return found.end()
        return offset
