"""What an update did, and on what each figure was measured."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacy.tokens import Doc

from ...analysis.evaluation.scores import mention_of
from ...errors import quote
from ...pipeline.dishes import dish_entities
from .answers import Answers, holding

_SHOWN = 5


class Outcome(NamedTuple):
    before: Answers
    after: Answers
    # Of each half of the corrected reviews, after learning only the other half.
    untaught: Answers | None
    # Other reviews, before and after.
    checked: tuple[Sequence[Doc], Sequence[Doc]]
    notes: list[str]

    def __str__(self) -> str:
        return "\n".join([*self._taught(), *self._untaught(), *self._checked(), *self.notes])

    def _taught(self) -> Iterator[str]:
        yield "On the corrected texts, which it was taught:"
        if not (held := holding(self.before, self.after)):
            yield "  they correct none of its answers"
        for kind, (holds, made) in held.items():
            yield f"  {kind}: {holds:,} of {made:,} corrections hold"
        for kind, places in self.after.mistakes().items():
            shown = [quote(self.after.names[n].text[slice(*at)]) for n, at in places[:_SHOWN]]
            if shown:
                more = ", ..." * (len(places) > _SHOWN)
                yield f"  {kind} still not as marked, at: {', '.join(shown)}{more}"

    def _untaught(self) -> Iterator[str]:
        if not self.untaught:
            yield "They are too few to hold some back, for scores and calibration."
            return
        yield "On each half of them, when it was taught only the other half:"
        after = self.untaught.scores()
        for name, before in self.before.scores().items():
            yield f"  {name}: {before:.1f} before, {after[name]:.1f} after"

    def _checked(self) -> Iterator[str]:
        before, after = (
            {
                (n, mention_of(dish)): getattr(dish._, "menu_sentiment", None)
                for n, doc in enumerate(docs)
                for dish in dish_entities(doc)
            }
            for docs in self.checked
        )
        same = before.keys() & after.keys()
        yield f"On {len(self.checked[0]):,} other reviews, neither taught nor rehearsed:"
        new = len(after) - len(same)
        yield f"  names: {len(same):,} of {len(before):,} stay, and {new:,} are new"
        if any(before.values()):
            yield f"  polarity: {sum(before[m] == after[m] for m in same):,} of {len(same):,} stay"
