from django.dispatch import Signal

# Sent with `lexicon` and `change`, before the change is written. The schedule works out how it will
# follow the new dictionary, sets `change.games` to that, and adds its writes to `change.writes`.
planning = Signal()

# Sent with the same, inside the transaction that changed the compounds.
changed = Signal()
