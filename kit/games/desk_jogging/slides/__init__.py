"""Desk-Jogging on slides."""
