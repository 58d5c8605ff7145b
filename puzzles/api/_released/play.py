from puzzles.api.moves import *
from puzzles.api.payloads import linked
