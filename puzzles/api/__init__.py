__path__.append(f"{__path__[0]}/_released")  # the import paths of earlier releases
