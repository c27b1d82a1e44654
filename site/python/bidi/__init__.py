"""In place of python-bidi's own, which imports its Rust half. kitgen uses only the half that is Python."""
