"""The files of a bundle. PDFs are held, and page images, which are many times larger, are made when they are wanted."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kit.pdf.images import page_images

IMAGES_AT_ONCE = 16  # Opening a long PDF for each of its pages would be slow.


class PageImage(NamedTuple):
    pdf: str
    page: int


class Contents(Mapping[str, bytes]):
    def __init__(self) -> None:
        self.pages: dict[str, int] = {}
        self.printed_pages = 0
        self._files: dict[str, bytes | PageImage] = {}
        self._latest: dict[PageImage, bytes] = {}

    def add(self, name: str, data: bytes, is_listed: bool = False) -> None:
        self._files[name] = data
        if is_listed:
            self.pages[name] = 0

    def add_pdf(self, name: str, pdf: bytes, pages: int, with_images: bool) -> None:
        self._files[name], self.pages[name] = pdf, pages
        self.printed_pages += pages
        for page in range(pages if with_images else 0):
            number = f"-{page + 1:0{len(str(pages))}}" if pages > 1 else ""
            image = f"{name.rpartition('.')[0]}{number}.png"
            self._files[image], self.pages[image] = PageImage(name, page), 1

    def __getitem__(self, name: str) -> bytes:
        file, latest = self._files[name], self._latest
        if isinstance(file, bytes):
            return file
        if file not in latest:
            pages = range(file.page, self.pages[file.pdf])[:IMAGES_AT_ONCE]
            images = page_images(self[file.pdf], pages)
            self._latest = latest = {PageImage(file.pdf, page): image for page, image in images.items()}
        return latest[file]

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def __repr__(self) -> str:
        return f"<files {', '.join(self._files)}>"
