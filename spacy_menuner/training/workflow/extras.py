"""Libraries that a plain install leaves out."""

from types import ModuleType

from ...errors import InputError


def import_floret() -> ModuleType:
    try:
        import floret
    except ImportError as error:
        raise InputError(
            "training word vectors needs floret: pip install floret. "
            "On Python 3.13 or later, that takes a C++ compiler"
        ) from error
    return floret
