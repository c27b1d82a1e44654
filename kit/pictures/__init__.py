"""The pictures that any game or task may draw: numbers in, a picture out."""
