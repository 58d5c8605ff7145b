"""Django's two database backends, each with one change."""
