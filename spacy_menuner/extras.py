"""The libraries that an install may lack, and what to say then."""

from importlib.util import find_spec

from .errors import InputError

# As in setup.cfg, by the name that is imported.
EXTRAS = {
    "train": {
        "torch": "torch>=2.6",
        "transformers": "transformers>=5.27,<6",
        "spacy_transformers": "spacy-transformers>=2.0.3,<3",
        "torchcrf": "pytorch-crf>=0.7.2,<0.8",
        "onnx": "onnx>=1.16",
        "lxml": "lxml>=5.0",
        "build": "build>=1.0",
        "pyproject_hooks": "pyproject-hooks>=1.0",
    },
    "parquet": {"pyarrow": "pyarrow>=16"},
    "graph": {"rdflib": "rdflib>=7.0"},
    "plots": {"matplotlib": "matplotlib>=3.8"},
    "vectors": {"floret": "floret>=0.10.5"},
    "spark": {
        "pyarrow": "pyarrow>=16",
        "pandas": "pandas>=2.3,!=3.0.*,<3.2",
        "pyspark": "pyspark>=4.3,<4.4",
    },
}


def is_installed(module: str) -> bool:
    """It is not imported."""
    return find_spec(module) is not None


def require(module: str, user: str) -> None:
    """For a refusal before any work. `user` is what needs it, such as "a plot"."""
    if not is_installed(module):
        raise InputError(what_to_install(module, user))


def what_to_install(module: str, user: str) -> str | None:
    """None if no extra has it. It names the libraries: on PyPI, our name could be anyone's."""
    for extra, libraries in EXTRAS.items():
        if module in libraries:
            wanted = " ".join(f'"{library}"' for library in libraries.values())
            return f"{user} needs the extra `{extra}`: pip install {wanted}"
    return None
