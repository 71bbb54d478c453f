// A dish's share of the reviews over time.

const MOST_BARS = 26;
// A share of fewer reviews than this is drawn faintly.
const FEW_REVIEWS = 5;

function firstOfMonths(day, months) {
  const date = new Date(day * DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % months)) / DAY;
}

// Each has its days, and the first day of the one in which a day lies. Day 0 was a Thursday.
const STEPS = [
  {
    name: "week",
    days: 7,
    start: (day) => day - ((((day + 3) % 7) + 7) % 7),
    label: { day: "numeric", month: "short" },
  },
  { name: "month", days: 31, start: (day) => firstOfMonths(day, 1), label: { month: "short" } },
  { name: "quarter", days: 92, start: (day) => firstOfMonths(day, 3), label: { month: "short" } },
  { name: "year", days: 366, start: (day) => firstOfMonths(day, 12), label: {} },
];

function stretches(counted, scope, span, step) {
  const all = [];
  for (
    let first = step.start(span.first);
    first <= span.last;
    first = step.start(first + step.days)
  ) {
    all.push({ first, last: step.start(first + step.days) - 1, total: 0, counts: [0, 0, 0] });
  }
  const byFirst = new Map(all.map((stretch) => [stretch.first, stretch]));
  const of = (review) =>
    reviews.day[review] === null ? null : byFirst.get(step.start(reviews.day[review]));
  for (const stretch of scope.reviews.map(of)) if (stretch) stretch.total++;
  for (const { review, side } of counted.voices) if (of(review)) of(review).counts[side]++;
  return all.map((stretch) => ({ ...stretch, named: stretch.counts.reduce((sum, n) => sum + n) }));
}

function trendSection(counted, scope) {
  const span = spanOf(scope.reviews);
  if (!span) return null;
  const step = STEPS.find(({ days }) => span.last - span.first < MOST_BARS * days) ?? STEPS.at(-1);
  const all = stretches(counted, scope, span, step);
  const share = ({ named, total }) => (total ? named / total : 0);
  // One review in a quiet month would dwarf the rest.
  const top = Math.max(...all.filter(({ total }) => total >= FEW_REVIEWS).map(share)) || 0;
  const height = top > 0 ? top : Math.max(...all.map(share));
  if (all.length < 2 || !height) return null;
  const bar = (stretch) => {
    const { first, last, named, total, counts } = stretch;
    const title = `${capital(step.name)} from ${dateText(first)}: ${format(named)} of ${count(total, "review")}`;
    const period = periodText(
      Math.max(first, scope.period?.first ?? first),
      Math.min(last, scope.period?.last ?? last),
    );
    const parts = [NEITHER, LIKED, DISLIKED].map((side) =>
      make(`i.${SIDE_NAMES[side]}`, { style: `flex-grow: ${counts[side]}` }),
    );
    const stack = make(
      total < FEW_REVIEWS ? "span.faint" : "span",
      { style: `height: ${Math.min(100, (100 * share(stretch)) / height)}%` },
      parts,
    );
    return named
      ? link(reviewsOf(counted, "all", { period }), { title, "aria-label": title }, stack)
      : make("div", { title });
  };
  const ticks = [all[0], all.length > 4 && all[Math.floor(all.length / 2)], all.at(-1)].filter(
    Boolean,
  );
  const key = [LIKED, DISLIKED, NEITHER].map((side) =>
    make("span.key", make(`i.${SIDE_NAMES[side]}`), SIDE_NAMES[side]),
  );
  return section(
    "Over time",
    note(
      `Its share of each ${step.name}'s reviews. A pale bar rests on under ${FEW_REVIEWS} reviews. `,
      settings.hasSentiment && key,
    ),
    make("div.trend", { "data-top": percent(height) }, all.map(bar)),
    make(
      "div.line.note",
      ticks.map(({ first }) => make("span", dateText(first, step.label))),
    ),
    changeOf(counted, scope),
  );
}

function changeOf(counted, scope) {
  const changes = changesIn(scope);
  if (!changes || !["dish", "family"].includes(counted.type)) return null;
  // Only one change of a family is listed.
  const family = counted.type === "dish" ? dishNamed.get(counted.name).family : counted.name;
  const found = changes.found.filter((change) => change.family === family);
  if (!found.length)
    return note(`No change beyond chance was found since ${dateText(changes.since)}.`);
  return [
    note(`Beyond chance, since ${dateText(changes.since)}:`),
    make(
      "ul.changes",
      found.map((change) => changeItem(change, changes.since)),
    ),
  ];
}
