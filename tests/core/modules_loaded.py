"""Prints every module that is loaded once the one named as the argument is."""

import sys
from importlib import import_module

if __name__ == "__main__":
    import_module(sys.argv[1])
    print(*sys.modules)
