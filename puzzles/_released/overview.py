from puzzles.play.crowd import *
from puzzles.schedule.overview import *
