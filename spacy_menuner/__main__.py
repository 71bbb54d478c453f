import sys

from .cli import main

if __name__ == "__main__":
    if sys.platform == "win32":
        # There, weasel leaves the quotes of project.yml on each argument.
        sys.argv[1:] = [word.removeprefix('"').removesuffix('"') for word in sys.argv[1:]]
    main()
