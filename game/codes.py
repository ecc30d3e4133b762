"""Text codes: data that survives being pasted through a chat program."""

import base64
import re
import zlib
from collections.abc import Sequence
from urllib.parse import unquote


class CodeError(ValueError):
    pass


class OversizedCodeError(CodeError):
    pass


def write_code(label: str, data: bytes, effort: int = 9) -> str:
    # Letters, digits, + and / only: chat programs read _ and * as emphasis.
    return f"{label}:{base64.b64encode(zlib.compress(data, effort)).decode().rstrip('=')}"


def is_code(label: str, text: str) -> bool:
    return f"{label}:" in _squeezed(text)


def split_codes(labels: Sequence[str], text: str, most: int) -> list[str]:
    """The first codes in a text. Each runs on to the next, since `read_code` finds its own end."""
    return re.split(f"(?=(?:{'|'.join(labels)}):)", _squeezed(text), maxsplit=most)[1:]


def read_code(label: str, text: str, limit: int) -> bytes:
    """Spaces, line breaks, quotes and any words before or after the code do no harm."""
    body = re.sub("[^A-Za-z0-9+/]", "", _squeezed(text[: 2 * limit]).partition(f"{label}:")[2])
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(body + "A" * (-len(body) % 4)), limit + 1)
    except zlib.error as error:
        raise CodeError("the code is damaged") from error
    if len(data) > limit:
        raise OversizedCodeError("the code holds too much")
    if not unpacker.eof:
        raise CodeError("the code is cut short")
    return data


def _squeezed(text: str) -> str:
    """Without what wrapping and quoting add, or the escapes of a link."""
    return unquote("".join(text.split()).replace(">", ""))
