"""Teaching a trained pipeline a few corrected reviews, and keeping what it knows."""
