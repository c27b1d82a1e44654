"""Digits' problems about its board and its lines. Those about numbers alone are in kit/tasks/."""
