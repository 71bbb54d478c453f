"""The user's corrections, by which a mention is no dish, or another."""

from collections.abc import Sequence

from ..corpus.corrections import Correction
from .naming import describe
from .phrases import Phrases
from .restaurants import restaurant_key
from .words import search_key


class Rulings:
    def __init__(self, corrections: Sequence[Correction] = ()) -> None:
        self.corrections = list(corrections)
        # Each one's place in that list, by restaurant and mention.
        self._places: dict[tuple[str | None, str], int] = {}
        self._phrases: dict[str | None, Phrases] = {}
        for place, (mention, dish, restaurant) in enumerate(self.corrections):
            where = restaurant_key(restaurant) if restaurant else None
            self._places[where, search_key(mention)] = place
            if dish:
                # "It is itself" can only mean that the model misses it.
                is_missed = search_key(mention) == search_key(dish)
                self._phrases.setdefault(where, Phrases()).add(mention, always=is_missed)

    def phrases(self, restaurant: str | None) -> list[Phrases]:
        return [self._phrases[where] for where in _scopes(restaurant) if where in self._phrases]

    def on(self, text: str, restaurant: str | None) -> Correction | None:
        """The last of the chain that starts at this text. Of a circle, the latest."""
        chain: list[int] = []
        while (place := self._place(text, restaurant)) is not None:
            if place in chain:
                return self.corrections[max(chain[chain.index(place) :])]
            chain.append(place)
            if not (dish := self.corrections[place].dish):
                break
            text = dish
        return self.corrections[chain[-1]] if chain else None

    def _place(self, text: str, restaurant: str | None) -> int | None:
        for where in _scopes(restaurant) if self._places else ():
            for name in (text, describe(text).name):
                if (place := self._places.get((where, search_key(name)))) is not None:
                    return place
        return None


def _scopes(restaurant: str | None) -> list[str | None]:
    return [restaurant_key(restaurant), None] if restaurant else [None]
