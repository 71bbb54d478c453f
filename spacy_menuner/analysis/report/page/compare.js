// Two restaurants, on the dishes that the guests of both name.

/** The Tally that is liked more, if the two ranges that chance allows do not meet. */
function leader(one, other) {
  const leads = (a, b) => a.bound(LIKED) > 1 - b.bound(DISLIKED);
  if (!one.isEnough || !other.isEnough) return null;
  return leads(one, other) ? one : leads(other, one) ? other : null;
}

/** The group whose guests most often name what this one's do. */
function nearestRival(own, scope) {
  const counts = data.groups.map(() => new Map());
  for (const review of scope.anywhere) {
    const named = counts[reviews.group[review]];
    for (let mention = firstMention[review]; mention < firstMention[review + 1]; mention++) {
      const dish = scope.dishOf[mentions.dish[mention]];
      if (dish && isRanked(dish)) named.set(dish, (named.get(dish) ?? 0) + 1);
    }
  }
  const shared = counts.map((named, group) =>
    group === own
      ? -1
      : [...named].reduce((sum, [dish, n]) => sum + Math.min(n, counts[own].get(dish) ?? 0), 0),
  );
  return shared.reduce((best, each, group) => (each > shared[best] ? group : best), 0);
}

function groupChooser(label, key, chosen, without) {
  const options = data.groups.map(
    (value, group) =>
      group !== without &&
      make("option", { value, selected: group === chosen ? "" : null }, groupName(group)),
  );
  const select = make("select", { id: `compare-${key}`, autocomplete: "off" }, options);
  select.addEventListener(
    "change",
    () => (location.hash = here({ [key]: select.value, rows: null })),
  );
  return make("label", make("span", label), select);
}

function compareView(scope) {
  const byGroup = grouped(scope.anywhere, (review) => reviews.group[review]);
  const own = scope.group ?? [...byGroup].reduce((a, b) => (b[1].length > a[1].length ? b : a))[0];
  const named = data.groups.indexOf(given("rival"));
  const rival = named >= 0 && named !== own ? named : nearestRival(own, scope);
  const [ours, theirs] = [own, rival].map((group) =>
    rank(scope, isRanked, byGroup.get(group) ?? []),
  );
  const pairs = ours.dishes.map((dish) => [
    dish,
    theirs.dishes.find(({ name }) => name === dish.name),
  ]);
  // A family is compared even where one of the two has only one kind of it.
  const familyIn = (ranking, name) => ranking.folded.find((each) => each.family === name);
  for (const name of new Set([...ours.families, ...theirs.families].map((family) => family.name))) {
    pairs.push(
      [ours, theirs].map(
        (ranking) =>
          familyIn(ranking, name) &&
          Object.assign(new Tally(), familyIn(ranking, name), { type: "family", name }),
      ),
    );
  }
  const weight = (pair) =>
    1e9 * Boolean(leader(...pair)) +
    Math.min(...pair.map((each) => each.opinions + each.voices.length / 1e3));
  const rows = pairs.filter((pair) => pair.every(Boolean)).sort((a, b) => weight(b) - weight(a));
  const claim = (group, i) => {
    const all = rows.filter((pair) => leader(...pair) === pair[i]);
    const covered = new Set(
      all.filter(([{ type }]) => type === "dish").map(([dish]) => dish.family),
    );
    const won = all
      .filter(([{ type, name }]) => type === "dish" || !covered.has(name))
      .slice(0, PICKS);
    return (
      won.length > 0 && [
        `${groupName(group)} is ahead on `,
        listed(won.map(([{ name }]) => name)),
        ". ",
      ]
    );
  };
  const claims = [own, rival].map(claim);
  const isEnough = rows.some((pair) => pair.every((each) => each.isEnough));
  const otherwise = isEnough
    ? "Neither is ahead on any dish beyond chance."
    : "Too few opinions of any one dish to say who is ahead.";
  const heads = [
    "Dish",
    groupName(own),
    groupName(rival),
    settings.hasSentiment && "Liked more at",
  ];
  const families = new Set(rows.map(([{ type, name }]) => type === "family" && name));
  const row = (pair) =>
    pairRow(pair, [own, rival], pair[0].type === "dish" && families.has(pair[0].name));
  const body = make("tbody");
  const frame = make(
    "table.figures.pairs",
    make(
      "thead",
      make(
        "tr",
        heads.map((text) => text && make("th", { scope: "col" }, text)),
      ),
    ),
    body,
  );
  return [
    make(
      "div.controls",
      groupChooser("Compare", "at", own, null),
      groupChooser("with", "rival", rival, own),
    ),
    make(
      "h2.headline",
      claims.some(Boolean)
        ? claims
        : settings.hasSentiment
          ? otherwise
          : "The dishes that both are named for.",
    ),
    settings.hasSentiment &&
      note("One is ahead only if the difference is beyond chance. A model read the opinions."),
    rows.length > 0 && paged(body, rows, row, { frame }),
  ];
}

/** `isBare` tells a plain "biryani" from the row of all biryanis. */
function pairRow(pair, groups, isBare) {
  const cell = (counted, i) => {
    const changes = { at: data.groups[groups[i]] };
    const figures = counted.opinions
      ? [
          meter(counted),
          countLink(counted, LIKED, `${format(counted.counts[LIKED])} liked`, changes),
          ", ",
          countLink(counted, DISLIKED, `${format(counted.counts[DISLIKED])} disliked`, changes),
        ]
      : link(reviewsOf(counted, "all", changes), count(counted.voices.length, "review"));
    return make("td", { "data-label": groupName(groups[i]) }, figures);
  };
  const ahead = pair.indexOf(leader(...pair));
  const unclear = pair.every((each) => each.isEnough) ? "No clear difference" : "Too few to say";
  return make(
    "tr",
    make(
      "th.name",
      { scope: "row" },
      link(viewOf(pair[0], { at: data.groups[groups[0]] }), titleOf(pair[0])),
      isBare && make("span.note", " no kind named"),
    ),
    pair.map(cell),
    settings.hasSentiment &&
      make(
        "td.says",
        ahead < 0 ? make("span.verdict.neither", unclear) : make("b", groupName(groups[ahead])),
      ),
  );
}
