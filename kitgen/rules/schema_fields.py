"""What the sections of a ruleset file are made of: their base class, and the kinds of value that they share."""

import ast
import inspect
import re
from decimal import Decimal
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SerializeAsAny, WrapValidator


def _describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """Pydantic's `use_attribute_docstrings` would read every section's source at the start of every command."""
    for section in model.__mro__[: model.__mro__.index(Section)]:
        for name, text in _docstrings(section).items():
            if info := model.model_fields.get(name):
                schema["properties"][info.alias or name].setdefault("description", text)


@cache
def _docstrings(section: type) -> dict[str, str]:
    """Those that stand under a section's own fields, by the field's name."""
    [definition] = ast.parse(inspect.getsource(section)).body
    docstrings = {}
    for field, words in pairwise(ast.iter_child_nodes(definition)):
        match field, words:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docstrings[name] = inspect.cleandoc(text)
    return docstrings


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, json_schema_extra=_describe_fields, defer_build=True)


def _color(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise ValueError(f'"{text}" is not a colour. Write it like "#14305a", with the quotes.')
    return text


def _off(value: Any) -> Any:
    """A limit may be switched off with a word."""
    if isinstance(value, str) and value.lower() in ("off", "all"):
        return None
    return value


def _or_rating(value: Any, as_number: Any) -> Any:
    """A limit may be a rating, such as pitcher.stamina, in place of a number."""
    if isinstance(value, str) and re.fullmatch(r"[^\W\d]\w*\.\S+", value):
        return value
    return as_number(value)


def shorthand(key: str) -> Any:
    """Lets a single word stand for a map with one key."""
    return lambda value: {key: value} if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _wanted(value: Any) -> Any:
    return {"among": _as_list(value)} if isinstance(value, str | list) else value


Color = Annotated[str, AfterValidator(_color)]
Count = Annotated[int, Field(ge=1, le=500)]
CountOrOff = Annotated[Count | None, BeforeValidator(_off)]
Whole = Annotated[int, Field(ge=-1000, le=1000)]
Amount = Annotated[Decimal, Field(ge=-1_000_000, le=1_000_000, decimal_places=12)]
Words = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=list[str] | str)]


if TYPE_CHECKING:
    Limit = int | str | None
else:
    Limit = Annotated[
        CountOrOff, WrapValidator(_or_rating, json_schema_input_type=Count | str | None), SerializeAsAny()
    ]


class WantedSpec(Section):
    among: list[str] = []
    at_least: Amount | None = None
    at_most: Amount | None = None
    above: Amount | None = None
    below: Amount | None = None


ConditionSpec = dict[
    str, Annotated[WantedSpec, BeforeValidator(_wanted, json_schema_input_type=WantedSpec | str | list[str])]
]


class ModifierSpec(Section):
    add: str | None = None
    """A whole number, or a rating such as batter.speed."""
    subtract: str | None = None
    when: ConditionSpec = {}
    why: str = ""
    """The condition in words, for the chart and the booklet."""
