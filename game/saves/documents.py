"""Reads stored JSON, and checks that it has the shape that the game expects."""

import json
from typing import Any, TypeAlias

Document: TypeAlias = dict[str, Any]

_LARGEST = 10**12


class DamagedError(ValueError):
    pass


class NewerError(Exception):
    """A later version of the game wrote it."""


def read_document(text: str | bytes, shapes: dict[int, Any]) -> Document:
    """`shapes` has the shape of each format that this version knows."""
    try:
        # Stored bytes that are not text arrive as surrogates, which do not encode.
        document = json.loads(text.encode() if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise DamagedError from error
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise DamagedError
    if document["format"] > max(shapes):
        raise NewerError
    if document["format"] not in shapes or not fits(document, shapes[document["format"]]):
        raise DamagedError
    return document


def fits(value: Any, shape: Any) -> bool:
    """A shape is a type, [the shape of each item], {str: the shape of each value}, or named shapes."""
    if shape is int:
        return type(value) is int and 0 <= value < _LARGEST
    if isinstance(shape, type):
        return isinstance(value, shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(fits(item, shape[str]) for item in value.values())
    return all(name in value and fits(value[name], part) for name, part in shape.items())


def without(document: Document, *names: str) -> Document:
    return {name: value for name, value in document.items() if name not in names}
