"""One player at one puzzle."""
