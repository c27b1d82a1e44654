"""Adds objects to a finished PDF, as an incremental update in object streams (ISO 32000-1, 7.5.6 to 7.5.8)."""

import re
import zlib
from itertools import accumulate
from struct import Struct

ENTRY = Struct(">BIH")  # In the cross-reference stream: a type, then an offset or a stream's number, then an index.
AT_OFFSET, IN_A_STREAM = 1, 2
OBJECTS_TO_A_STREAM = 500


class Update:
    def __init__(self, file: bytes) -> None:
        trailer = file[file.rindex(b"trailer") :].decode("latin-1")
        self._kept = "".join(re.findall(r"/(?:Root|Info) \d+ 0 R|/ID\s*\[.*?\]", trailer))
        self._first, self._previous = (int(re.findall(rf"{key}\s+(\d+)", trailer)[0]) for key in ("/Size", "startxref"))
        self._parts, self._length = [file], len(file)
        self._new_entries = bytearray()
        self._replaced_entries: dict[int, bytes] = {}
        self._waiting: dict[int, str] = {}

    def new_number(self) -> int:
        self._new_entries += bytes(ENTRY.size)
        return self._first + len(self._new_entries) // ENTRY.size - 1

    def add(self, text: str, number: int | None = None) -> int:
        """`number` is one from `new_number`, or that of an object to replace."""
        number = number or self.new_number()
        self._waiting[number] = text
        if len(self._waiting) == OBJECTS_TO_A_STREAM:
            self._write_waiting()
        return number

    def finished(self) -> bytes:
        self._write_waiting()
        number, start = self.new_number(), self._length
        self._enter(number, AT_OFFSET, start, 0)
        replaced = sorted(self._replaced_entries)
        index = "".join(f"{each} 1 " for each in replaced) + f"{self._first} {number + 1 - self._first}"
        entries = b"".join([*map(self._replaced_entries.__getitem__, replaced), self._new_entries])
        self._write(
            number, f"/Type/XRef/W[1 4 2]/Size {number + 1}/Index[{index}]/Prev {self._previous}{self._kept}", entries
        )
        return b"".join([*self._parts, b"startxref\n%d\n%%%%EOF\n" % start])

    def _write_waiting(self) -> None:
        if not self._waiting:
            return
        stream = self.new_number()
        self._enter(stream, AT_OFFSET, self._length, 0)
        for index, number in enumerate(self._waiting):
            self._enter(number, IN_A_STREAM, stream, index)
        offsets = accumulate((len(text) + 1 for text in self._waiting.values()), initial=0)
        head = "".join([f"{number} {offset} " for number, offset in zip(self._waiting, offsets, strict=False)])
        data = (head + "\n".join(self._waiting.values())).encode("ascii")
        self._write(stream, f"/Type/ObjStm/N {len(self._waiting)}/First {len(head)}", data)
        self._waiting.clear()

    def _write(self, number: int, entries: str, data: bytes) -> None:
        packed = zlib.compress(data, 3)
        head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n".encode("ascii")
        self._parts.append(head + packed + b"\nendstream\nendobj\n")
        self._length += len(self._parts[-1])

    def _enter(self, number: int, *fields: int) -> None:
        if number < self._first:
            self._replaced_entries[number] = ENTRY.pack(*fields)
        else:
            ENTRY.pack_into(self._new_entries, (number - self._first) * ENTRY.size, *fields)
