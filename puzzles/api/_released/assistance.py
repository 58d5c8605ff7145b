from puzzles.api.aids import *
from puzzles.api.serializers import *
