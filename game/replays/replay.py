"""The replay format: a header and inputs, as JSON or as a text code. docs/replays.md describes it."""

import json
from typing import Any, Literal, NamedTuple

from game.codes import CodeError, OversizedCodeError, is_code, read_code, write_code
from game.replays import input_text
from game.sim.buttons import Buttons
from game.sim.characters import CHARACTERS
from game.sim.rules import NEWEST_RULES, RULES
from game.sim.setup import Setup

FORMAT = 1
MAX_BYTES = 2_000_000  # an hour with new buttons on every step is under half of this
CODE_LABEL = "RainhopRun"
FULL_SPEED = 100

_FLAGS = ("invincible", "extra_jump", "margin", "cleared")
_PLACES = ("at", "checkpoint")


class ReplayError(Exception):
    def __init__(
        self,
        cause: Literal["damaged", "too_long", "newer", "other_level", "differs"],
        message: str,
    ) -> None:
        super().__init__(message)
        self.cause = cause


def is_assisted(setup: Setup, speed: int) -> bool:
    return setup.invincible or setup.extra_jump or speed < FULL_SPEED


class Replay(NamedTuple):
    level: str
    level_hash: str
    setup: Setup
    inputs: tuple[Buttons, ...]
    digest: str = ""  # of the states that it went through
    speed: int = FULL_SPEED  # the slowest that it was played at, in percent

    @property
    def steps(self) -> int:
        return len(self.inputs)

    @property
    def assisted(self) -> bool:
        return is_assisted(self.setup, self.speed)

    def to_json(self) -> str:
        return json.dumps(self.to_fields(), ensure_ascii=False, indent=1) + "\n"

    def to_code(self) -> str:
        return write_code(CODE_LABEL, json.dumps(self.to_fields(), separators=(",", ":")).encode())

    def to_fields(self) -> dict[str, Any]:
        changes = {name: value for name, value in self.setup._asdict().items() if value}
        if self.setup.holding:
            changes["holding"] = [list(thing) for thing in self.setup.holding]
        return {
            "format": FORMAT,
            "rules": self.setup.rules,
            "level": self.level,
            "level_hash": self.level_hash,
            **changes,
            **({"speed": self.speed} if self.speed != FULL_SPEED else {}),
            "steps": self.steps,
            "digest": self.digest,
            "inputs": input_text.write(self.inputs),
        }


def read_replay(data: bytes) -> Replay:
    """From a file's bytes, which hold JSON or a code."""
    if len(data) > MAX_BYTES:
        raise _too_long()
    text = data.decode("utf-8-sig", "replace")
    try:
        if is_code(CODE_LABEL, text) and not text.lstrip().startswith("{"):
            data = read_code(CODE_LABEL, text, MAX_BYTES)
        fields = json.loads(data)
    except OversizedCodeError as error:
        raise _too_long() from error
    except CodeError as error:
        raise _damaged(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise _damaged(f"it is not JSON ({error})") from error
    return from_fields(fields)


def from_fields(fields: object) -> Replay:
    if not isinstance(fields, dict):
        raise _damaged("it is not a JSON object")
    if _field(fields, "format", int) > FORMAT:
        raise ReplayError("newer", "it was saved by a newer Rainhop: update the game to play it")
    if (rules := _field(fields, "rules", int)) > NEWEST_RULES:
        versions = f"rules version {rules}, and this one knows up to {NEWEST_RULES}"
        raise ReplayError("newer", f"it is from a newer Rainhop, with {versions}: update the game to play it")
    if _field(fields, "steps", int) > input_text.MAX_STEPS:
        raise _too_long()
    try:
        inputs = tuple(input_text.parse(_field(fields, "inputs", str)))
    except input_text.TooLongError as error:
        raise _too_long() from error
    except input_text.InputTextError as error:
        raise _damaged(str(error)) from error
    if len(inputs) != fields["steps"]:
        raise _damaged(f"it should have {fields['steps']} steps, but its inputs have {len(inputs)}")
    return Replay(
        level=_field(fields, "level", str),
        level_hash=_field(fields, "level_hash", str),
        setup=_setup(fields),
        inputs=inputs,
        digest=_field(fields, "digest", str, ""),
        speed=_field(fields, "speed", int, FULL_SPEED),
    )


def _setup(fields: dict[str, Any]) -> Setup:
    character = _field(fields, "character", str)
    if character not in CHARACTERS:
        raise _damaged(f"there is no character {character[:20]!r}")
    if fields["rules"] not in RULES:
        raise _damaged(f"there is no rules version {fields['rules']}")
    flags = {name: _field(fields, name, bool, False) for name in _FLAGS}
    places = {name: _point(fields[name], name) for name in _PLACES if fields.get(name) is not None}
    holding = tuple(_held_thing(entry) for entry in _field(fields, "holding", list, []))
    at, checkpoint = places.get("at"), places.get("checkpoint")
    return Setup(character, at=at, checkpoint=checkpoint, holding=holding, rules=fields["rules"], **flags)


def _held_thing(entry: object) -> tuple[str, float, float]:
    match entry:
        case [str() as kind, *place]:
            return (str(kind), *_point(place, "holding"))
    raise _damaged("its 'holding' lists something that is not a kind and a place")


def _point(value: object, name: str) -> tuple[float, float]:
    match value:
        case [int() | float() as x, int() | float() as y] if abs(x) < 1e9 and abs(y) < 1e9:  # NaN fails too
            return float(x), float(y)
    raise _damaged(f"its {name!r} is not a place")


def _field(fields: dict[str, Any], name: str, kind: type, default: object = None) -> Any:
    value = fields.get(name, default)
    if type(value) is not kind:
        raise _damaged(f"its {name!r} is {'missing' if value is None else 'of the wrong type'}")
    return value


def _damaged(why: str) -> ReplayError:
    return ReplayError("damaged", f"it is damaged: {why}")


def _too_long() -> ReplayError:
    return ReplayError("too_long", "it is too long: a replay lasts an hour at most")
