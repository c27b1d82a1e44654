"""Turns documents into tagged PDF. The only importer of reportlab."""
