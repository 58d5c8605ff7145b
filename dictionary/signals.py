from django.dispatch import Signal

# Sent with `lexicon` and `change`, inside the transaction that changed the compounds.
# The schedule follows the new dictionary, and sets `change.games` to what it altered.
changed = Signal()
