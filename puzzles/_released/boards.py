from typing import TypeVar

from puzzles.play.boards import *

T = TypeVar("T")
