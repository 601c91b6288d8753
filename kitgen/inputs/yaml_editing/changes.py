"""Changes to YAML text. Each takes the text and a path of keys as YAML sees them, and returns the new text.

A value that is shared through an anchor is first written out where it is repeated, so that only one place changes.
"""

from collections.abc import Mapping, Sequence

from kitgen.inputs.yaml_editing.outline import Element, Extent, outline
from kitgen.inputs.yaml_editing.source import Value, inline, pair, scalar
from kitgen.inputs.yaml_editing.splices import (
    closed_up,
    cut,
    indent_of,
    line_break,
    line_end,
    pasted,
    source_of,
    spliced,
)
from kitgen.inputs.yaml_file import MERGE, NOTHING, Steps


def put(text: str, path: Steps, value: Value) -> str:
    """Sets the value at `path`. The map that holds it must be there, but its key need not."""
    text, parent = _opened(text, path[:-1])
    element = parent.element(path[-1])
    if element is None:
        return pasted(text, parent, _place_for(parent, value), pair(str(path[-1]), value))
    if aliases := _aliases_into(text, element.value):
        return put(_written_out(text, aliases), path, value)
    return _with_value(text, element, value)


def retype(text: str, path: Steps, yaml_keys: Sequence[str], key: str, value: Value) -> str:
    """Puts one pair in place of some neighbouring keys of the map at `path`, such as the two in {era: 3,50}."""
    text, parent = _opened(text, path)
    first, last = parent.element(yaml_keys[0]), parent.element(yaml_keys[-1])
    if first is None or last is None:
        return put(text, (*path, key), value)
    return spliced(text, first.start, last.end, pair(key, value))


def drop(text: str, path: Steps) -> str:
    """Removes a pair or an item. A pair's comment stays; an item's goes with it."""
    text, parent = _opened(text, path[:-1])
    step = path[-1]
    merge = parent.element(MERGE)
    if merge and step in _merged(merge.value):
        # Without a key of its own, the map would take the one that is merged in.
        return put(text, path, None)
    element = parent.element(step)
    if element is None:
        return text
    if aliases := _aliases_into(text, element.value):
        return drop(_written_out(text, aliases), path)
    return cut(text, parent, element, keep_comment=isinstance(step, str))


def insert(text: str, path: Steps, index: int, value: Value) -> str:
    """Adds an item to the list at `path`, in the style of its first."""
    text, items = _opened(text, path)
    if items.in_brackets:
        return pasted(text, items, index, inline(value))
    first = items.elements[0]
    source = inline(value)
    if isinstance(value, Mapping) and first.value.kind == "map" and not first.value.in_brackets:
        new_line = line_break(text) + indent_of(text, first) + "  "
        source = new_line.join(pair(key, inner) for key, inner in value.items())
    return pasted(text, items, index, f"- {source}")


def start_list(text: str, key: str, first_item: Value) -> str:
    """Makes a key of the top map a list of one item."""
    if outline(text).in_brackets:
        return put(text, (key,), [first_item])
    text = put(text, (key,), [])
    element = outline(text).element(key)
    assert element and element.key
    at = line_end(text, element.end)
    text = spliced(text, at, at, f"{line_break(text)}{indent_of(text, element)}  - {inline(first_item)}")
    return spliced(text, element.key.end, element.end, ":")


def move(text: str, path: Steps, index: int, new_index: int) -> str:
    """Moves an item of the list at `path`, as it is typed."""
    if index == new_index:
        return text
    text, items = _opened(text, path)
    element = items.elements[index]
    low, high = sorted((index, new_index))
    passed = [other.value for other in items.elements[low : high + 1] if other is not element]
    # An alias must come after its anchor, so none may join the item to one that it passes.
    if new_index > index:
        aliases = _aliases_between(passed, [element.value])
    else:
        aliases = _aliases_between([element.value], passed)
    if aliases:
        return move(_written_out(text, aliases), path, index, new_index)

    # It is pasted before it is cut, since the text must stay readable in between.
    source = source_of(text, items, element)
    if new_index > index:
        text = pasted(text, items, new_index + 1, source)
    else:
        text = pasted(text, items, new_index, source)
        index += 1
    text, items = _opened(text, path)
    return cut(text, items, items.elements[index], keep_comment=False)


def _opened(text: str, path: Steps) -> tuple[str, Extent]:
    """The map or list at `path`, in a text where nothing else shares it."""
    top = extent = outline(text)
    for depth, step in enumerate(path):
        element = extent.element(step)
        if element is None:
            merged_in = _plain(extent)
            assert isinstance(merged_in, Mapping)
            return _opened(put(text, path[: depth + 1], merged_in[str(step)]), path)
        extent = element.value
        aliases = [alias for alias in top.walk() if alias.target is extent]
        if extent.kind == "alias":
            aliases = [extent]
        if aliases:
            return _opened(_written_out(text, aliases), path)
    return text, extent


def _with_value(text: str, element: Element, value: Value) -> str:
    old = element.value
    source = inline(value)
    if isinstance(value, str):
        source = scalar(value, old.quote)
    if element.key is None:
        return spliced(text, old.body, old.end, source)
    if old.is_blank:
        return spliced(text, element.key.end, old.end, f": {source}")
    if old.elements and not old.in_brackets:
        # The old value had lines of its own, and the new one goes beside the key.
        text = closed_up(text, old.start, line_end(text, old.end))
        colon = text.index(":", element.key.end)
        return spliced(text, colon, colon + 1, f": {source}")
    return spliced(text, old.body, old.end, source)


def _place_for(parent: Extent, value: Value) -> int:
    """A new key goes last, but a plain one goes above any long lists."""
    if isinstance(value, str) and not parent.in_brackets:
        for index, element in enumerate(parent.elements):
            if index > 0 and element.value.kind == "list":
                return index
    return len(parent.elements)


def _aliases_into(text: str, extent: Extent) -> list[Extent]:
    """The aliases that repeat this value or a part of it."""
    aliases = _aliases_between([outline(text)], [extent])
    return [alias for alias in aliases if not extent.contains(alias)]


def _aliases_between(holders: Sequence[Extent], anchored: Sequence[Extent]) -> list[Extent]:
    """The aliases within `holders` whose anchors are within `anchored`."""
    found = []
    for holder in holders:
        for alias in holder.walk():
            if alias.target and any(extent.contains(alias.target) for extent in anchored):
                found.append(alias)
    return found


def _written_out(text: str, aliases: Sequence[Extent]) -> str:
    for alias in reversed(aliases):
        text = spliced(text, alias.start, alias.end, _copy_of(text, alias))
    return text


def _copy_of(text: str, alias: Extent) -> str:
    """What an alias repeats: as it was typed, if that is on one line and has no anchor of its own."""
    target = alias.target
    assert target
    source = text[target.body : target.end]
    if target.in_brackets and source.isprintable() and "&" not in source:
        return source
    return inline(_plain(target))


def _plain(extent: Extent) -> Value:
    """A value with its aliases and merges followed."""
    if extent.target:
        return _plain(extent.target)
    if extent.kind == "list":
        return [_plain(element.value) for element in extent.elements]
    if extent.kind == "map":
        return _plain_map(extent)
    if not extent.quote and extent.text in NOTHING:
        return None
    return extent.text


def _plain_map(extent: Extent) -> dict[str, Value]:
    pairs: dict[str, Value] = {}
    for element in extent.elements:
        assert element.key
        if element.key.text == MERGE:
            pairs = _merged(element.value) | pairs
        else:
            pairs[element.key.text] = _plain(element.value)
    return pairs


def _merged(extent: Extent) -> dict[str, Value]:
    """What a `<<:` brings in: one map, or a list of them of which the first counts most."""
    sources = _plain(extent)
    if not isinstance(sources, list):
        sources = [sources]
    pairs: dict[str, Value] = {}
    for source in sources:
        if isinstance(source, dict):
            pairs = source | pairs
    return pairs
