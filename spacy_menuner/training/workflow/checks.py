"""What can be known at the start of a run. Each check imports torch only if it must."""

from packaging.version import InvalidVersion, Version

from ...errors import InputError
from ...extras import require
from ..resumable.inputs import locate


def check_version(version: str) -> None:
    """A wheel's name has the normal form, and the project must know that name."""
    try:
        is_normal = str(Version(version)) == version
    except InvalidVersion:
        is_normal = False
    if not is_normal:
        raise InputError(f"the version is {version!r}; expected one such as 1.2.0 or 1.2.0rc1")


def check_gpu(gpu_id: int) -> None:
    if gpu_id >= 0:
        from ...corpus.loading import require_gpu

        require_gpu(gpu_id)


def check_vectors(general: str | None) -> None:
    require("floret", "training word vectors")
    if general is not None and not locate(general):
        raise InputError(
            f"general_vectors is {general!r}, which is neither a file nor an installed pipeline; "
            "`python -m spacy download en_core_web_lg` installs the default one"
        )


def check_encoder(name: str, layers: int, units: int, *, must_export: bool) -> None:
    from ...layers.pretrained import load_config
    from ..export.encoder import check_exportable
    from ..finetuning.pruning import check_prunable

    config = load_config(name, layers)
    if units:
        check_prunable(config, units)
    if must_export:
        check_exportable(name)
