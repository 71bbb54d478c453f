"""Writing `extract`'s output by hand.

`[dal+]` is a liked dish, `[dal-]` a disliked one and `[dal=]` a neutral one. `[dal]` was not
judged. `{cold}` is an opinion of the dish before it.
"""

import csv
import json
import re

SENTIMENTS = {"+": "positive", "-": "negative", "=": "neutral"}
MARK = re.compile(r"\[(?P<dish>.+?)(?P<sign>[+=-]?)(?:\|(?P<label>\w+))?\]|\{(?P<opinion>.+?)\}")


def extracted(marked):
    text, dishes, done = "", [], 0
    for mark in MARK.finditer(marked):
        text += marked[done : mark.start()]
        words = mark["dish"] or mark["opinion"]
        place = {"text": words, "start": len(text), "end": len(text) + len(words)}
        if mark["opinion"]:
            dishes[-1]["opinions"].append(place)
        else:
            dishes.append(place | {"label": mark["label"] or "MENU", "score": 0.9})
        if mark["sign"]:
            dishes[-1] |= {"sentiment": SENTIMENTS[mark["sign"]], "sentiment_score": 0.95}
            dishes[-1]["opinions"] = []
        text, done = text + words, mark.end()
    return {"text": text + marked[done:], "dishes": dishes}


def write_extracted(path, reviews):
    """Each is a marked text, or has one among its fields."""
    rows = ({"text": review} if isinstance(review, str) else review for review in reviews)
    lines = (json.dumps(row | extracted(row.get("text", "Good [dal]"))) for row in rows)
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cells(path, *names):
    return [tuple(row[name] for name in names) for row in table(path)]
