// The first screen: what to promote and what to fix.

const PICKS = 3;
const MOST_NAMED = 8;

function answersView(scope) {
  const ranking = rank(scope);
  if (!ranking.dishes.length) return make("h2.headline", "No dish is named in these reviews.");
  const below = make("div.columns", changesSection(scope, PICKS), menuSection(scope));
  if (!settings.hasSentiment) {
    const names = ranking.folded.slice(0, PICKS).map((each) => link(viewOf(each), each.name));
    return [
      make("h2.headline", "Guests talk most about ", listed(names), "."),
      note(
        "These dishes were extracted without sentiment, so this report cannot say which to promote or fix.",
      ),
      mostNamed(ranking, scope),
      below,
    ];
  }
  const [liked, disliked] = [LIKED, DISLIKED].map((side) => picks(ranking, side));
  const isThin = !ranking.folded.some((each) => each.isEnough);
  const advice = (verb, some, side) => {
    const names = (some.every(isDoubtful) ? some : some.filter((each) => !isDoubtful(each)))
      .slice(0, PICKS)
      .map((each) => make(`a.${SIDE_NAMES[side]}`, { href: viewOf(each) }, each.name));
    return names.length > 0 && [make("span", verb, listed(names), "."), " "];
  };
  const otherwise = isThin
    ? "Too few opinions to say what to promote or fix."
    : "No dish stands out beyond chance.";
  const headline = [advice("Promote ", liked, LIKED), advice("Fix ", disliked, DISLIKED)];
  return [
    make("h2.headline", headline.some(Boolean) ? headline : otherwise),
    make(
      "div.columns",
      pickList(liked, LIKED, isThin, scope),
      pickList(disliked, DISLIKED, isThin, scope),
    ),
    below,
    mostNamed(ranking, scope),
  ];
}

function pickList(some, side, isThin, scope) {
  const { promote, fix } = settings.limits;
  const [title, rule] =
    side === LIKED
      ? ["Promote", `At least ${percent(promote)} like it, allowing for chance.`]
      : ["Fix or drop", `At least ${percent(fix)} dislike it, allowing for chance.`];
  const none = isThin
    ? `Too few to say: no dish has ${settings.minOpinions} opinions.`
    : "No dish clearly belongs here.";
  const rest = link(
    to({ view: "dishes", sort: SIDE_NAMES[side] }),
    `All dishes, the most ${SIDE_NAMES[side]} first`,
  );
  return make(
    `section.picks.${SIDE_NAMES[side]}`,
    make("h2", title),
    note(`${rule} A model read the opinions.`),
    some.length
      ? make(
          "ol",
          some.slice(0, PICKS).map((each) => pick(each, side, scope)),
        )
      : make("p", none),
    some.length > PICKS && make("p.onward", rest),
  );
}

function pick(counted, side, scope) {
  const share = `${format(counted.counts[side])} of ${format(counted.opinions)} ${SIDE_NAMES[side]} it`;
  const place = mostlyAt(counted, side, scope) || placeOnMenu(counted, scope);
  return make(
    "li",
    make(
      "div.line",
      make("h3", link(viewOf(counted), titleOf(counted))),
      make("span.share", countLink(counted, side, share), meter(counted)),
    ),
    make(
      "div.reasons",
      pointLinks(counted, side, 3),
      latelyTag(counted, scope),
      place && note(place),
    ),
    quoteOf(counted, side, scope) ?? note("No review says plainly why."),
    isDoubtful(counted) && note("This may be no dish. ", correctButton(counted.name)),
  );
}

/** Several restaurants' figures may be one restaurant's story. */
function mostlyAt(counted, side, scope) {
  if (scope.group !== null || data.groups.length < 2) return null;
  const groups = grouped(counted.on(side), (voice) => reviews.group[voice.review]);
  const [group, voices] =
    [...groups].find(([, some]) => 2 * some.length > counted.counts[side]) ?? [];
  if (!voices) return null;
  const many = voices.length === counted.counts[side] ? "all" : format(voices.length);
  return link(
    reviewsOf(counted, SIDE_NAMES[side], { at: data.groups[group] }),
    `${many} at ${groupName(group)}`,
  );
}

function mostNamed(ranking, scope) {
  const row = (each) =>
    figuresRow(each, [
      link(viewOf(each), titleOf(each)),
      !settings.hasSentiment && quoteOf(each, NEITHER, scope),
    ]);
  const rest = link(
    to({ view: "dishes" }),
    `All ${count(ranking.dishes.length, "dish", "dishes")}`,
  );
  return section(
    "Most talked about",
    figuresTable("Dish", ranking.folded.slice(0, MOST_NAMED), row),
    make("p.onward", rest),
  );
}
