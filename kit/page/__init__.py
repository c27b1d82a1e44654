"""Documents, blocks and shapes as plain data, in millimetres."""
