"""Finding Parquet files, which needs no pyarrow."""

from pathlib import Path

from ...errors import InputError


def parquet_parts(folder: Path) -> list[Path]:
    """The Parquet files in a folder and in its partitions, such as `city=Madison/`."""
    if (folder / "_delta_log").is_dir():
        # Its files hold deleted rows too.
        raise InputError(f"{folder}: a Delta table is not read; write it as plain Parquet")
    parts = []
    for path in sorted(folder.iterdir()):
        if path.is_dir():
            parts += parquet_parts(path) if "=" in path.name else []
        elif path.suffix.lower() == ".parquet" and not path.name.startswith((".", "_")):
            parts.append(path)
    return parts
