class InputError(ValueError):
    """A fault in the user's files or settings. The command line shows it without a traceback."""

    @classmethod
    def at(cls, path: object, line: int, problem: str) -> "InputError":
        return cls(f"{path}:{line}: {problem}")


def quote(text: str, limit: int = 60) -> str:
    """Show a piece of input in a message."""
    return repr(text if len(text) <= limit else f"{text[:limit]}...")
