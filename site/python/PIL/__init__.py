"""Pillow has no wheel for browsers. reportlab imports it at the start, for images, which kitgen's PDFs never hold."""

Image = None
