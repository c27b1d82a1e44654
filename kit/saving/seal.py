"""A last line by which kitgen knows that a text file of its own has not been edited."""

from hashlib import sha256

SEAL = "# kitgen replaces this file only while it is unedited, which it tells by: "


def sealed(text: str) -> bytes:
    data = text.encode(errors="replace")
    return data + f"{SEAL}{sha256(data).hexdigest()[:12]}\n".encode()


def is_sealed(data: bytes) -> bool:
    return data == sealed(data.decode(errors="replace").rpartition(SEAL)[0])
