"""Readers of what users give: examples, settings and class lists."""
