"""The paper's systems, and the figures that it gives for them."""

from typing import NamedTuple


class System(NamedTuple):
    config: str  # under configs/
    encoder: str  # base or domain

    @property
    def name(self) -> str:
        return f"{self.config.rpartition('/')[2]}-{self.encoder}"


BERT = System("ablations/bert", "domain")
WITH_POS = System("ablations/bert-pos", "domain")
WITH_CHARACTERS = System("ablations/bert-characters", "domain")
FULL, FULL_BASE = System("paper", "domain"), System("paper", "base")
SOFTMAX, SOFTMAX_BASE = System("ablations/softmax", "domain"), System("ablations/softmax", "base")
ATTENTION = System("ablations/attention", "domain")
ATTENTION_BASE = System("ablations/attention", "base")

# F1, and the seconds of training and of testing on a TITAN X.
TABLE_2 = {
    BERT: ("BERT", 91.70, 2852, 61.9),
    WITH_POS: ("+ POS", 91.74, 4157, 62.4),
    WITH_CHARACTERS: ("+ CharCNN", 91.85, 2485, 62.0),
    FULL: ("+ both", 92.46, 4827, 64.1),
}
# Precision, recall and F1, as printed.
TABLE_3 = {
    SOFTMAX_BASE: ("fine-tuned, softmax", 88.7, 91.7, 90.2),
    SOFTMAX: ("fine-tuned, softmax", 91.7, 92.1, 91.9),
    FULL_BASE: ("BiLSTM-CRF", 90.3, 91.3, 91.8),
    FULL: ("BiLSTM-CRF", 92.7, 92.3, 92.5),
    ATTENTION_BASE: ("BiLSTM-attention-CRF", 92.2, 90.5, 91.4),
    ATTENTION: ("BiLSTM-attention-CRF", 91.0, 92.1, 91.6),
}
SYSTEMS = list(TABLE_2 | TABLE_3)

# From the first system to the second.
CHANGES = {
    "add POS": (BERT, WITH_POS),
    "add the CharCNN": (BERT, WITH_CHARACTERS),
    "add both": (BERT, FULL),
    "adapt BERT, under softmax": (SOFTMAX_BASE, SOFTMAX),
    "adapt BERT, under the BiLSTM-CRF": (FULL_BASE, FULL),
    "adapt BERT, under the BiLSTM-attention-CRF": (ATTENTION_BASE, ATTENTION),
    "softmax to BiLSTM-CRF, on BERT-base": (SOFTMAX_BASE, FULL_BASE),
    "softmax to BiLSTM-CRF, on BERT-domain": (SOFTMAX, FULL),
    "add attention, on BERT-base": (FULL_BASE, ATTENTION_BASE),
    "add attention, on BERT-domain": (FULL, ATTENTION),
}


def published_gain(before: System, after: System) -> float:
    if before in TABLE_2 and after in TABLE_2:
        return TABLE_2[after][1] - TABLE_2[before][1]
    return TABLE_3[after][3] - TABLE_3[before][3]
