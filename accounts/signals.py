"""How the games take part in what happens to a player, without this app knowing them."""

from django.dispatch import Signal

# Sent with `source` and `target`, both locked. Receivers hand the source's rows to the target.
merging = Signal()

# Sent with `player`. Each receiver returns a dict of what it stores about them.
exporting = Signal()
