"""Desk-Jogging's problems about a turn, with its number to beat. Those about dice alone are in kit/tasks/."""
