// Every dish, folded into its family.

const UNFOLDED = 12;
const KINDS = {
  "": [settings.ingredients ? "Everything" : "No ingredients", isRanked],
  dish: ["Dishes", (dish) => dish.kind === "dish"],
  drink: ["Drinks", (dish) => dish.kind === "drink"],
  dessert: ["Desserts", (dish) => dish.kind === "dessert"],
  ingredient: ["Ingredients", (dish) => dish.kind === "ingredient"],
  ...(settings.ingredients ? {} : { all: ["Everything", () => true] }),
};
const SORTS = {
  "": ["Most reviews", byReviews],
  ...(settings.hasSentiment && {
    liked: ["Most liked", byBound(LIKED)],
    disliked: ["Most disliked", byBound(DISLIKED)],
  }),
  name: ["Name", (a, b) => a.name.localeCompare(b.name)],
};
const chosenOf = (choices, key) => (Object.hasOwn(choices, given(key)) ? given(key) : "");

function dishesView(scope) {
  const query = (given("find") ?? "").trim();
  const [kind, sort] = [chosenOf(KINDS, "kind"), chosenOf(SORTS, "sort")];
  // Someone who types "paneer" has asked for it.
  const isKind = query && !kind ? () => true : KINDS[kind][1];
  const matches = matcher(query);
  const ranking = rank(scope, (dish) => isKind(dish) && (!query || matches(dish)));
  // A family would hide its best and its worst dish, and what was searched for.
  const isFlat = query || sort === "liked" || sort === "disliked";
  const rows = (isFlat ? ranking.dishes : ranking.folded).sort(SORTS[sort][1]);
  const naming = new Set(
    ranking.dishes.flatMap((dish) => dish.voices.map((voice) => voice.review)),
  );
  const found = count(ranking.dishes.length, "dish", "dishes") + (query && ` for “${query}”`);
  const order =
    sort.endsWith("liked") &&
    ` They are ranked by the least share that chance allows, and those with under ${settings.minOpinions} opinions come last.`;
  const stars = settings.hasStars && " Stars are those of the whole review, not of the dish.";
  return [
    make(
      "p.note",
      { id: "summary", role: "status" },
      `${found}, named in ${count(naming.size, "review")}.`,
      order,
      stars,
    ),
    rows.length > 0 &&
      figuresTable("Dish", rows, (each) =>
        each.members ? familyRows(each, SORTS[sort][1]) : dishRow(each),
      ),
  ];
}

const dishRow = (dish) =>
  figuresRow(dish, [link(viewOf(dish), titleOf(dish)), " ", correctButton(dish.name)]);

function familyRows(family, order) {
  const opened = address().getAll("open");
  const isOpen = opened.includes(family.name);
  const toggle = button(
    `${family.members.length} kinds`,
    () => {
      replaceAddress(
        here({
          open: isOpen ? opened.filter((name) => name !== family.name) : [...opened, family.name],
        }),
      );
      render();
    },
    { class: "quiet fold", "aria-expanded": isOpen, "aria-label": `The kinds of ${family.name}` },
  );
  const members = isOpen ? family.members.sort(order).slice(0, UNFOLDED).map(dishRow) : [];
  if (isOpen && family.members.length > UNFOLDED) {
    members.push(
      make(
        "tr",
        make(
          "th.name",
          { colspan: 7 },
          link(
            viewOf(family, { kinds: family.members.length }),
            `All ${family.members.length} kinds …`,
          ),
        ),
      ),
    );
  }
  for (const row of members) row.classList.add("member");
  return [
    figuresRow(family, [link(viewOf(family), capital(family.name)), " ", toggle]),
    ...members,
  ];
}
