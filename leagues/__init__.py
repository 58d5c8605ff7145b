"""Friends' leagues: a weekly table of the daily games and Journeys."""
