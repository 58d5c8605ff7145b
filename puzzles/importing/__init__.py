"""Imports a file of games, for both `seed_games FILE` and the admin."""
