"""Text codes: data that survives being pasted through a chat program."""

import base64
import re
import zlib


class CodeError(ValueError):
    pass


class OversizedCodeError(CodeError):
    pass


def write_code(label: str, data: bytes, effort: int = 9) -> str:
    # Letters, digits, + and / only: chat programs read _ and * as emphasis.
    return f"{label}:{base64.b64encode(zlib.compress(data, effort)).decode().rstrip('=')}"


def is_code(label: str, text: str) -> bool:
    return f"{label}:" in _squeezed(text[:1000])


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
    return "".join(text.split())
