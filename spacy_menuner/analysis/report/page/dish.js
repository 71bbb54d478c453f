// One dish, family or item of the menu.

const SUBJECTS = ["dish", "family", "item", "missing"];

/** Whether a mention is of it. A family holds what it holds in the ranking. */
function isOf(type, name, scope) {
  const dishOf = (mention) => scope.dishOf[mentions.dish[mention]];
  if (type === "item") return (mention) => itemOf(mention, scope) === name;
  if (type === "missing") return (mention) => missingOf(mention, scope) === name;
  if (type === "dish") return (mention) => dishOf(mention)?.name === name;
  const [, isKind] = KINDS[chosenOf(KINDS, "kind")];
  return (mention) => dishOf(mention)?.family === name && isKind(dishOf(mention));
}

function dishView(scope, type) {
  const name = given(type);
  const isIt = isOf(type, name, scope);
  const [counted = new Tally(type, name)] = tally(type, scope.reviews, (mention) =>
    isIt(mention) ? name : null,
  );
  const kinds = counted.parted("dish", (mention) => scope.dishOf[mentions.dish[mention]].name);
  // A rival's menu has other names, so an item is compared as the dish that guests call it.
  const shared = type === "dish" || type === "family" ? counted : kinds[0];
  const total = counted.voices.length;
  const stars =
    counted.stars !== null &&
    ` Those reviews give ${counted.stars.toFixed(1)} stars, for the whole visit.`;
  const named = total
    ? [
        "Named in ",
        link(reviewsOf(counted), count(total, "review")),
        ` (${percent(total / scope.reviews.length)} of them).`,
        stars,
      ]
    : "None of these reviews names it.";
  return [
    make(
      "div.line.title",
      make("h2.headline", titleOf(counted)),
      settings.hasSentiment && verdictTag(counted),
    ),
    make("p", named, " ", placeOnMenu(counted, scope)),
    type === "dish" && dishNamed.has(name) && dishFacts(dishNamed.get(name)),
    settings.hasSentiment &&
      total > 0 &&
      make(
        "div.columns",
        [LIKED, DISLIKED].map((side) => sideSummary(counted, side, scope)),
      ),
    total > 0 && trendSection(counted, scope),
    shared && sideBySide(shared, scope),
    type === "family" &&
      total > 0 &&
      section("Its kinds", figuresTable("Dish", kinds, dishRow, { key: "kinds", size: 8 })),
    total > 0 && mentionsSection(counted, scope),
  ];
}

function dishFacts({ name, family, spellings, spellingCount }) {
  const written = spellings.map(([text, times]) => `${text} (${count(times, "time")})`).join(", ");
  const rest =
    spellingCount > spellings.length &&
    `, and in ${count(spellingCount - spellings.length, "more way")}`;
  const hasKin = dishes.some((dish) => dish.family === family && dish.name !== name);
  return note(
    ["Written in all the reviews as ", written, rest, ". "],
    hasKin && [link(to({ family }), `All kinds of ${family}`), ". "],
    correctButton(name, "Hide or merge"),
  );
}

function sideSummary(counted, side, scope) {
  const sure =
    counted.isEnough &&
    counted.counts[side] > 0 &&
    ` At least ${percent(counted.bound(side))}, allowing for chance.`;
  return make(
    `section.picks.${SIDE_NAMES[side]}`,
    make("h2", countLink(counted, side, `${format(counted.counts[side])} ${SIDE_NAMES[side]} it`)),
    note(`Of ${count(counted.opinions, "opinion")}, as a model read them.`, sure),
    pointLinks(counted, side, settings.shownPoints),
    quoteOf(counted, side, scope),
  );
}

/** The chosen restaurant first, and then the others by how often their guests name it. */
function sideBySide(subject, scope) {
  if (data.groups.length < 2) return null;
  const isIt = isOf(subject.type, subject.name, scope);
  const groups = tally("group", scope.anywhere, (mention, review) =>
    isIt(mention) ? reviews.group[review] : null,
  );
  const own = groups.find((each) => each.name === scope.group);
  const row = (each) => {
    const changes = { at: data.groups[each.name] };
    const counted = Object.assign(new Tally(), each, { type: subject.type, name: subject.name });
    const lead = own && each !== own && leader(own, each);
    const remark =
      lead &&
      make("small", `Liked ${lead === each ? "more" : "less"} than at ${groupName(own.name)}`);
    const element = figuresRow(
      counted,
      [link(viewOf(subject, changes), groupName(each.name)), remark],
      changes,
    );
    element.classList.toggle("own", each === own);
    return element;
  };
  const rows = [own, ...groups.filter((each) => each !== own)].filter(Boolean);
  const caveat =
    own &&
    settings.hasSentiment &&
    note("A difference is remarked on only if it is beyond chance.");
  const table = figuresTable(capital(settings.by), rows, row, { key: "places", size: 6 });
  return rows.length > 0 && section(`${titleOf(subject)}, side by side`, caveat, table);
}
