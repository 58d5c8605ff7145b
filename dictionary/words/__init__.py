"""Single words for learners: which are content words, and the card that teaches each."""
