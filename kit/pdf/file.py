"""A PDF's numbered objects, packed in object streams, under one cross-reference stream (ISO 32000-1, 7.5)."""

import io
import re
import zlib
from hashlib import sha256
from itertools import accumulate
from struct import Struct

HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # The second line tells mail programs that the file is binary.
ENTRY = Struct(">BIH")  # In the cross-reference stream: a type, then an offset or a stream's number, then an index.
FREE, AT_OFFSET, IN_A_STREAM = 0, 1, 2
OBJECTS_TO_A_STREAM = 500
QUICKLY, TIGHTLY = 3, 6  # zlib's levels.
PLAIN = re.compile(r"[A-Za-z0-9 .,:;?!+=-]*")  # None of these has a meaning in a PDF's string.


def pdf_text(text: str) -> str:
    return f"<FEFF{utf16(text)}>"


def short_pdf_text(text: str) -> str:
    """Text as a PDF string, in the literal form where that is safe, which is a quarter as long."""
    return f"({text})" if PLAIN.fullmatch(text) else pdf_text(text)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


class File:
    """Objects are given as ASCII, and are known by their numbers."""

    def __init__(self) -> None:
        self._bytes = io.BytesIO()
        self._bytes.write(HEADER)
        self._entries = bytearray(ENTRY.pack(FREE, 0, 0xFFFF))
        self._waiting: dict[int, str] = {}

    def new_number(self) -> int:
        """Reserves a number, for an object that others refer to before it is added."""
        self._entries += bytes(ENTRY.size)
        return len(self._entries) // ENTRY.size - 1

    def add(self, text: str, number: int | None = None) -> int:
        number = number or self.new_number()
        self._waiting[number] = text
        if len(self._waiting) == OBJECTS_TO_A_STREAM:
            self._pack_waiting()
        return number

    def add_plain(self, text: str, stream: bytes | None = None) -> int:
        """Adds an object uncompressed, for programs that only search a file's bytes."""
        return self._write(self._start(), text, stream)

    def add_stream(self, entries: str, data: bytes, number: int | None = None, level: int = TIGHTLY) -> int:
        return self._compress(self._start(number), entries, data, level)

    def finished(self, catalog: int, info: int) -> bytes:
        self._pack_waiting()
        identity = f"<{sha256(self._bytes.getbuffer()).hexdigest()[:32]}>"
        offset, number = self._bytes.tell(), self._start()
        trailer = f"/Size {number + 1}/Root {catalog} 0 R/Info {info} 0 R/ID[{identity}{identity}]"
        self._compress(number, f"/Type/XRef/W[1 4 2]{trailer}", bytes(self._entries), QUICKLY)
        self._bytes.write(b"startxref\n%d\n%%%%EOF\n" % offset)
        return self._bytes.getvalue()

    def _pack_waiting(self) -> None:
        if not self._waiting:
            return
        stream = self._start()
        for index, number in enumerate(self._waiting):
            ENTRY.pack_into(self._entries, number * ENTRY.size, IN_A_STREAM, stream, index)
        offsets = accumulate((len(text) + 1 for text in self._waiting.values()), initial=0)
        head = "".join([f"{number} {offset} " for number, offset in zip(self._waiting, offsets, strict=False)])
        data = (head + "\n".join(self._waiting.values())).encode("ascii")
        self._compress(stream, f"/Type/ObjStm/N {len(self._waiting)}/First {len(head)}", data, QUICKLY)
        self._waiting.clear()

    def _start(self, number: int | None = None) -> int:
        """Notes that this object is the next to be written."""
        number = number or self.new_number()
        ENTRY.pack_into(self._entries, number * ENTRY.size, AT_OFFSET, self._bytes.tell(), 0)
        return number

    def _compress(self, number: int, entries: str, data: bytes, level: int) -> int:
        packed = zlib.compress(data, level)
        return self._write(number, f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>", packed)

    def _write(self, number: int, text: str, stream: bytes | None) -> int:
        self._bytes.write(f"{number} 0 obj\n{text}\n".encode("ascii"))
        if stream is not None:
            self._bytes.writelines([b"stream\n", stream, b"\nendstream\n"])
        self._bytes.write(b"endobj\n")
        return number
