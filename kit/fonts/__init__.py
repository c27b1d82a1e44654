"""Which font sets a letter, in which direction, and in which shape."""
