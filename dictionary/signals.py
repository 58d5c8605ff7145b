from django.dispatch import Signal

# Sent with `lexicon` inside the transaction that changed the compounds.
# A receiver may return a sentence that tells the editor what followed.
changed = Signal()
