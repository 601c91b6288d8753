from contextlib import suppress
from typing import Literal

import pytest
from hypothesis import given
from pydantic import BaseModel, Field, field_validator

from kitgen.errors import KitgenError
from kitgen.inputs.text import decode, read_text
from kitgen.inputs.validation import validate
from kitgen.inputs.yaml_file import locate, parse_yaml, read_yaml
from tests.saved_forms import damaged, every_encoding


def complaint(text):
    with pytest.raises(KitgenError) as caught:
        parse_yaml(text, "f")
    return str(caught.value)


def test_scalars_stay_as_they_were_typed():
    tree = parse_yaml("a: no\nb: 010\nc: .250\nd: 1:30\ne:\nf: ~\ng: 'null'\n2: 1968-04-10", "f")
    assert tree == {
        "a": "no",
        "b": "010",
        "c": ".250",
        "d": "1:30",
        "e": None,
        "f": None,
        "g": "null",
        "2": "1968-04-10",
    }


def test_a_path_is_located_as_far_as_it_goes():
    tree = parse_yaml("a: 1\nb:\n  - x\n  - c: 1\n    d: 2\n", "f")
    assert [locate(tree, path).line for path in (["b"], ["b", 1, "Tag", "d"], ["b", 1, "e"], ["b", 7])] == [2, 5, 4, 2]


def test_a_merged_key_may_be_overridden():
    assert parse_yaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", "f")["b"] == {"x": "1", "y": "3"}


@every_encoding
def test_every_encoding_reads_alike(tmp_path, encode):
    (tmp_path / "t.yaml").write_bytes(encode("name: José O’Neil\nlist:\n  - a\n"))
    tree = read_yaml(tmp_path / "t.yaml")
    assert (tree, tree.places["list"].line) == ({"name": "José O’Neil", "list": ["a"]}, 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: 1\nb: 2\na: 3", 'f:3: "a" is given twice (first on line 1)'),
        ("a:\n\t- b", "f:2: is indented with a tab"),
        ("a: 1\ncolor: #14305a", "f:2: a # starts a comment, so #14305a is lost"),
        ("a: {color: #14305a}\nb: 1", "f:1: a # starts a comment"),
        ("a:\n  - {x: 1\n  - {y: 2}", 'f:2: the "{" on this line is never closed'),
        ("a: {x: 1\nb: 2", 'f:1: the "{" on this line is never closed'),
        ("a:\n  - {x: 1 y: 2}", "f:2: a comma is missing"),
        ('a: "open\nb: 2', "f:1: the quotation that starts here is never closed"),
        ("a: 1\n---\nb: 2", "f:3: a second document"),
        ("a: *star", 'f:1: "*star" refers to nothing'),
        ("# nothing\n", "f:1: is empty"),
        ("- a", 'f:1: should be made of "key: value" lines'),
        ("a: \x07", "f:1: has an invisible control character"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, expected):
    assert complaint(text).startswith(expected)


def test_nesting_stops_at_32():
    assert parse_yaml("a: " + "[" * 31 + "]" * 31, "f")
    assert "limit of 32" in complaint("a: " + "[" * 32 + "]" * 32)
    assert "limit of 32" in complaint("a: " + "[" * 5000)
    assert "limit of 32" in complaint("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20)


def test_aliases_cannot_expand_past_the_size_limit():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    assert "aliases expand past the limit of 5 MB" in complaint("\n".join(["a0: &a0 ball", *levels]))


def test_files_that_cannot_be_read_say_why(tmp_path):
    (tmp_path / "big").write_text("x" * 2_000_001)
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    for name, why in {
        "gone": "no such file",
        "": "is a folder",
        "big": "limit of 2 MB",
        "picture": "not a text",
    }.items():
        with pytest.raises(KitgenError, match=why):
            read_text(tmp_path / name, 2_000_000)


@given(damaged(b'a: &x {b: [1, "two"], c: d}\ne:\n  - *x\n  - f: |\n      text\n    <<: *x\n'))
def test_damaged_yaml_raises_only_our_own_error(data):
    with suppress(KitgenError):
        assert isinstance(parse_yaml(decode(data, "f"), "f"), dict)


class Part(BaseModel, extra="forbid"):
    name: str
    size: int = Field(1, ge=1)
    hand: Literal["L", "R"] = "R"

    @field_validator("name")
    @classmethod
    def _not_shouted(cls, name):
        if name.isupper():
            raise ValueError("is shouted. Lower it.")
        return name


class Whole(BaseModel, extra="forbid"):
    parts: list[str | Part]
    tags: list[str] = []


def test_validation_gives_one_message_for_each_mistake():
    text = "parts:\n- {nmae: a}\n- {name: b, size: x}\n- {name: c, size: 0}\n"
    text += "- {name: d, hand: Q}\n- {name: E}\n- {}\ntags: 3"
    with pytest.raises(KitgenError) as caught:
        validate(Whole, parse_yaml(text, "f"), lambda path: "Part" if path[0] == "parts" else "")
    assert str(caught.value).splitlines() == [
        'f:2: Part: unknown key "nmae". Did you mean "name"?',
        'f:3: Part: size is "x". It should be a whole number, such as 3.',
        'f:4: Part: size is "0". It should be 1 or more.',
        'f:5: Part: hand is "Q". It should be "L" or "R".',
        "f:6: Part: is shouted. Lower it.",
        'f:7: Part: "name" is missing. Add it.',
        'f:8: tags is "3". It should be a list, with a "- " before each item.',
    ]
