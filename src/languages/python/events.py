"""Collects a run's events and texts, and hands them to the page in batches. watch.ts writes `constants`."""

import json
import struct
from array import array
from collections import deque

from constants import LONG_TEXTS, LONGEST_TEXT, TEXT_KEY, TEXT_VALUE

# A double holds every whole number between these.
LEAST, EXACT = -(2**53), 2**53
PREVIEW = 8
NUMBERS_PER_BATCH = 1 << 15
PLAIN = (int, float, str, tuple, frozenset, type(None))

log = []
unsent = []
texts = {}
# By the string itself, since an argument of a thousand letters may be passed a million times.
strings = {}
# By `id`, each with its object, which keeps that `id` from being given to another.
labels = {}
host = room = None


class Label(str):
    """Text that is shown without quotes."""

    __repr__ = str.__str__


def start(receiver):
    global host, room
    host, room = receiver, LONG_TEXTS
    for kept in (log, unsent, texts, strings, labels):
        kept.clear()


def flush():
    # `array("d", log)` is slower, by a tenth of the whole run.
    batch, new_texts = memoryview(struct.pack(f"{len(log)}d", *log)).cast("d"), json.dumps(unsent)
    log.clear()
    unsent.clear()
    host.events(batch, new_texts)


def preview(value):
    if isinstance(value, PLAIN):
        # Python refuses to print a number of thousands of digits.
        huge = isinstance(value, int) and value.bit_length() > 10_000
        return f"≈2^{value.bit_length()}" if huge else repr(value)
    if isinstance(value, (list, set, deque, array, bytearray)):
        items = [preview(item) if isinstance(item, PLAIN) else "…" for item, _ in zip(value, range(PREVIEW))]
        return f"[{', '.join(items + ['…'] * (len(value) > PREVIEW))}]"
    return "{…}" if isinstance(value, dict) else label(value)


def label(value):
    """The same for as long as the object lives, so that a table passed to every call is no part of a key."""
    if id(value) not in labels:
        shown = isinstance(value, (list, set, dict, array, bytearray))
        labels[id(value)] = value, Label(preview(value) if shown else f"{getattr(value, 'val', '')}#{len(labels) + 1}")
    return labels[id(value)][1]


def text(value):
    global room
    if type(value) is str and value in strings:
        return strings[value]
    words = preview(value)
    if len(words) > LONGEST_TEXT and words not in texts:
        room -= len(words)
        if room < 0:
            value, words = None, f"{words[: LONGEST_TEXT - 12]}…{hash(words) % 2**32:x}"
    if words not in texts:
        texts[words] = len(texts)
        unsent.append(words)
    if type(value) is str:
        strings[value] = texts[words]
    return texts[words]


def note(head, number, key, value):
    if type(key) not in (int, float) or not LEAST < key < EXACT:
        head, key = head + TEXT_KEY, text(key)
    if type(value) not in (int, float) or not LEAST < value < EXACT:
        head, value = head + TEXT_VALUE, text(value)
    log.extend((head, number, key, value))
    if len(log) > NUMBERS_PER_BATCH:
        flush()
