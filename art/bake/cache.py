"""Keeps slow results on disk, under a hash of the data and the code that made them."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from art.paths import BUILD


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _contents(value: object) -> object:
    """The values that decide how `value` behaves, or None if it is a leaf."""
    if isinstance(value, FunctionType):
        scope = value.__globals__
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        used = [scope[name] for name in _names(value.__code__) if name in scope]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, cells, used]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, set | frozenset):
        return sorted(value, key=repr)
    if isinstance(value, type):
        return [member for member in vars(value).values() if _is_ours(member)]
    if type(value).__module__.startswith("art.") and hasattr(value, "__dict__"):
        return [type(value), vars(value)]
    return None


def _is_ours(value: object) -> bool:
    return isinstance(value, FunctionType) and value.__module__.startswith("art.")


def fingerprint(root: object) -> str:
    """Follows closures and globals, so an edit rebuilds only the models that it touches."""
    seen: dict[int, tuple[object, bytes]] = {}

    def digest(value: object) -> bytes:
        if value is None or isinstance(value, str | bytes | int | float | np.generic):
            return repr(value).encode()
        if id(value) not in seen:
            seen[id(value)] = (value, b"cycle")
            if isinstance(value, np.ndarray):
                data = value.tobytes()
            elif isinstance(value, list | tuple):
                data = b",".join(map(digest, value))
            elif isinstance(value, ModuleType) or (isinstance(value, FunctionType) and not _is_ours(value)):
                data = value.__name__.encode()
            elif (contents := _contents(value)) is not None:
                data = digest(contents)
            else:
                data = str(getattr(value, "__name__", type(value))).encode()
            seen[id(value)] = (value, hashlib.sha1(data).digest())
        return seen[id(value)][1]

    return digest([root]).hex()


def load(key: str) -> Any:  # noqa: ANN401
    path = BUILD / "cache" / key
    return pickle.loads(path.read_bytes()) if path.exists() else None


def store(key: str, value: object) -> None:
    path = BUILD / "cache" / key
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}")
    unfinished.write_bytes(pickle.dumps(value))
    unfinished.replace(path)


def cached(function: Callable[..., Any], *arguments: object) -> Any:  # noqa: ANN401
    key = fingerprint([function, arguments])
    result = load(key)
    if result is None:
        result = function(*arguments)
        store(key, result)
    return result
