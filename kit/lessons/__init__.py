"""Sets of materials for a class, each a list of parts."""
