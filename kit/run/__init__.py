"""From options to a request, and from a request to its result."""
