from dictionary.compounds.lexicon import Lexicon
from puzzles.schedule import upkeep
from puzzles.schedule.upkeep import *


def recheck(lexicon: Lexicon, **_signal: object) -> str:  # type: ignore[no-redef]
    return str(upkeep.recheck(lexicon))
