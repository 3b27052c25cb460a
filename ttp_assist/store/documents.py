"""Frozen values to JSON and back."""

from functools import cache
from typing import TYPE_CHECKING, Any, cast

from ttp_assist.store.faults import Damaged

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def to_json(value: Any) -> str:
    return _adapter(value.__class__).dump_json(value, exclude_defaults=True).decode()


def from_json[T](shape: type[T], text: str) -> T:
    try:
        return _adapter(cast(type, shape)).validate_json(text)
    except ValueError as error:
        raise Damaged from error
