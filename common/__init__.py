"""Plumbing that knows no game and has no models."""
