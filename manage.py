#!/usr/bin/env python
from wordchain.cli import main

if __name__ == "__main__":
    main()
