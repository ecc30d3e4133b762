"""The names that this host takes from Pyodide, which exists only in the page."""

from typing import Any, TypeAlias

from pyodide.ffi import JsException, create_proxy, to_js  # type: ignore[import-not-found]

__all__ = ["JsException", "JsObject", "create_proxy", "to_js"]

# An object from web/src. Its types are checked there, by tsc.
JsObject: TypeAlias = Any
