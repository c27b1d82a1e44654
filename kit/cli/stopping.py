"""How the command ends on Ctrl-C, whether it is still loading or already running."""

INTERRUPTED = 130
STOPPED = "Stopped, and no file was left half-written."
