from dictionary.compounds.importing import *
from dictionary.compounds.importing import Additions

Plan = Additions
