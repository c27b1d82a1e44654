"""From a bundle of bytes to files. It knows nothing of games."""
