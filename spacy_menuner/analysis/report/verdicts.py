"""What to do with a dish, by what its opinions show beyond chance. The page takes these limits."""

from math import sqrt

# One-sided, at 95%.
Z = 1.645
MIN_OPINIONS = 5
# The least share of opinions that must, by its lower bound, be liked or disliked.
PROMOTE, FIX, DROP = 0.6, 0.2, 0.5


def lower_bound(count: int, total: int) -> float:
    """Of a share, by Wilson's score interval."""
    if not count:
        return 0.0
    spread = Z * sqrt(count * (total - count) / total + Z * Z / 4)
    return (count + Z * Z / 2 - spread) / (total + Z * Z)


def verdict(liked: int, disliked: int) -> str:
    total = liked + disliked
    if total < MIN_OPINIONS:
        return "too few to say"
    if (bound := lower_bound(disliked, total)) >= FIX:
        return "fix or drop" if bound >= DROP else "fix"
    return "promote" if lower_bound(liked, total) >= PROMOTE else "no clear verdict"
