"""Keep what an event's rules give in the cache, under the content that it comes from."""

import hashlib
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from wintergames import places
from wintergames.saving import save

Value = TypeVar("Value")

KIT_FILES = ("catalog/case.py", "judging/generating.py", "judging/kinds.py")
"""The kit's own code that shapes what is kept."""


def remembered(content: Iterable[bytes], make: Callable[[], Value]) -> Value:
    """A cache that is damaged, full or read-only costs time, and changes nothing else."""
    parts = [*content, *((places.PACKAGE / name).read_bytes() for name in KIT_FILES)]
    key = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts))
    path = places.cache() / "generated" / key.hexdigest()[:32]
    with suppress(OSError):
        digest, _, data = path.read_bytes().partition(b"\n")
        if digest.decode("latin-1") == hashlib.sha256(data).hexdigest():
            path.touch()  # The cache drops what has been unused for longest.
            kept: Value = pickle.loads(data)
            return kept
    value = make()
    data = pickle.dumps(value)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, hashlib.sha256(data).hexdigest().encode() + b"\n" + data)
    return value
