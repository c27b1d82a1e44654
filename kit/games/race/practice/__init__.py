"""Race's problems about a position. Those about dice alone are in kit/tasks/."""
