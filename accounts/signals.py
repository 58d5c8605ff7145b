"""How the games take part in what happens to a player, without this app knowing them."""

from django.dispatch import Signal

# Sent with `source` and `target`, both locked. Receivers hand the source's rows to the target.
merging = Signal()

# Sent with `player` and the name of their `zone`. Each receiver returns a dict of what it stores.
# A long list in it may be an iterator.
exporting = Signal()
