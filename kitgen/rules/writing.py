"""Writes ruleset data as YAML that a person would be glad to read."""

from collections.abc import Mapping
from typing import Any

import yaml

_WIDTH = 116
_TEXT = "tag:yaml.org,2002:str"


def plain(node: Any) -> Any:
    """A tree from a file as ordinary dictionaries and lists."""
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.items()}
    return [plain(item) for item in node] if isinstance(node, list | tuple) else node


class _Dumper(yaml.SafeDumper):
    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        """Every scalar is read back as text, so 2.00 and `on` need no quotes. Only what would read as empty does."""
        if kind is yaml.ScalarNode and value.lower() not in ("", "~", "null"):
            return _TEXT
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]


def _node(data: Any, room: int) -> yaml.Node:
    """A map or list goes on one line if it fits."""
    one_line = len(str(data).replace("'", "")) <= room < _WIDTH - 20
    if isinstance(data, Mapping):
        pairs = [
            (_node(key, 0), _node(value, min(room, _WIDTH - 20) - len(str(key)) - 4)) for key, value in data.items()
        ]
        nested = any(isinstance(value, Mapping) for value in data.values())
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=one_line and (not nested or room < 76))
    if isinstance(data, list | tuple):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [_node(item, room - 2) for item in data], flow_style=one_line)
    if data is None:
        return yaml.ScalarNode("tag:yaml.org,2002:null", "null")
    text = ("on" if data else "off") if isinstance(data, bool) else str(data)
    return yaml.ScalarNode(_TEXT, text, style=">" if len(text) > 90 and " " in text else None)


def as_yaml(data: Mapping[str, Any]) -> str:
    text: str = yaml.serialize(_node(plain(data), _WIDTH), Dumper=_Dumper, allow_unicode=True, width=_WIDTH)
    return text
