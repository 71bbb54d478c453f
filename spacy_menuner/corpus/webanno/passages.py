"""The texts that become Docs: sentences, joined where a span or an opinion crosses them."""

from ..gold import Extent
from .marks import Mark
from .table import Sentence


class Passages:
    def __init__(self, sentences: list[Sentence], together: list[list[Mark]]) -> None:
        joined: set[int] = set()
        for marks in together:
            first, last = min(m.start[0] for m in marks), max(m.end[0] for m in marks)
            joined.update(range(first + 1, last + 1))
        self.texts: list[str] = []
        # Each sentence's passage, and its start there.
        self._places: list[tuple[int, int]] = []
        for i, sentence in enumerate(sentences):
            if i in joined:
                # The format does not record what whitespace lay between them.
                self.texts[-1] += " " * min(1, sentence.start - sentences[i - 1].end)
            else:
                self.texts.append("")
            self._places.append((len(self.texts) - 1, len(self.texts[-1])))
            self.texts[-1] += sentence.text

    def number(self, mark: Mark) -> int:
        """Of the passage where it starts."""
        return self._places[mark.start[0]][0]

    def extent(self, mark: Mark) -> Extent:
        """What it covers of that passage."""
        (first, start), (last, end) = self._places[mark.start[0]], self._places[mark.end[0]]
        return start + mark.start[1], end + mark.end[1] if first == last else len(self.texts[first])
