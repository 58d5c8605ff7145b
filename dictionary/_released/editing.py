from collections.abc import Sequence

from dictionary.compounds import editing
from dictionary.compounds.editing import *
from dictionary.models import Compound


class Change(editing.Change):  # type: ignore[no-redef]
    effects: list[str] = []  # noqa: RUF012

    def __init__(
        self,
        added: int = 0,
        updated: int = 0,
        removed: int = 0,
        compounds: Sequence[Compound] = (),
        effects: Sequence[str] = (),
    ) -> None:
        super().__init__(added, updated, removed, list(compounds))
        self.effects = list(effects)
