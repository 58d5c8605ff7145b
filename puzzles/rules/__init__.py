"""The rules of the daily game, in plain Python."""
