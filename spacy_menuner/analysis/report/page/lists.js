// Long lists, and tables of figures.

/** A list that shows some of its rows, and keeps how many in the address. */
function paged(list, things, rowsOf, { key = "rows", size = 40, frame = list } = {}) {
  let shown = 0;
  const more = button(
    "",
    async () => {
      const [first] = await extend(shown + 2 * size);
      // The button may be gone, and the reader wants to go on from the first new row.
      (first.querySelector("a") ?? Object.assign(first, { tabIndex: -1 })).focus();
      replaceAddress(here({ [key]: shown }));
    },
    { class: "more" },
  );
  async function extend(total) {
    const rows = things.slice(shown, total).flatMap(rowsOf);
    shown = Math.min(total, things.length);
    list.append(...rows);
    more.textContent = `Show more (${format(shown)} of ${format(things.length)} shown)`;
    more.hidden = shown === things.length;
    await wordsArrived();
    return rows;
  }
  extend(Math.max(size, Number(given(key)) || 0));
  return [frame, more];
}

/** A table of Tallies. On a phone each row becomes a card, by its cells' labels. */
function figuresTable(heading, things, rowsOf, paging) {
  const { hasSentiment, hasStars } = settings;
  const head = (text, kind = "number") => make(`th.${kind}`, { scope: "col" }, text);
  const opinions = hasSentiment && [
    head("Liked"),
    head("Disliked"),
    make("td.bar"),
    head("Verdict", "says"),
  ];
  const body = make("tbody");
  const top = make(
    "tr",
    head(heading, "name"),
    head("Reviews"),
    opinions,
    hasStars && head("Stars"),
  );
  return paged(body, things, rowsOf, {
    ...paging,
    frame: make("table.figures", make("thead", top), body),
  });
}

function figuresRow(counted, name, changes = {}) {
  const cell = (label, ...children) => make("td.number", { "data-label": label }, ...children);
  const total = counted.voices.length;
  return make(
    "tr",
    make("th.name", { scope: "row" }, name),
    cell(
      total === 1 ? "review" : "reviews",
      total ? link(reviewsOf(counted, "all", changes), format(total)) : make("span.zero", 0),
    ),
    settings.hasSentiment && [
      [LIKED, DISLIKED].map((side) =>
        cell(SIDE_NAMES[side], countLink(counted, side, undefined, changes)),
      ),
      make("td.bar", counted.opinions > 0 && meter(counted)),
      make(
        "td.says",
        total ? verdictTag(counted) : make("span.verdict.neither", "Never mentioned"),
      ),
    ],
    settings.hasStars &&
      (counted.stars === null ? make("td.number.none") : cell("stars", counted.stars.toFixed(1))),
  );
}
