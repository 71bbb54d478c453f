from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    """All that decides a run's result, apart from its text."""

    encoder: str
    layers: int
    steps: int
    batch_size: int
    max_length: int
    learn_rate: float
    dropout: bool
    seed: int
