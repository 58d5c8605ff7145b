from puzzles.admin import games, reports

__all__ = ["games", "reports"]
