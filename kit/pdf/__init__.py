"""Paints laid-out pages as tagged PDF."""
