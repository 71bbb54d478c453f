// The menu beside the reviews: its items, those never mentioned, and the dishes that it lacks.

const NAMES_SHOWN = 6;
const UNNAMED_CAVEAT =
  "A review that says only “biryani” counts for no item if the menu has several.";

const itemOf = (mention, scope) =>
  (scope.dishOf[mentions.dish[mention]] && data.items[mentions.item[mention]]) ?? null;

/** A dish that the reader has merged is not known to be missing until it is linked again. */
function missingOf(mention, scope) {
  const dish = dishes[mentions.dish[mention]];
  return mentions.item[mention] <= OFF_MENU && scope.dishOf[dish.number] === dish
    ? dish.name
    : null;
}

/** The chosen groups that have a menu. */
const withMenus = (scope) =>
  (scope.group === null ? [...data.groups.keys()] : [scope.group]).filter((group) =>
    Number.isInteger(data.menuOf[group]),
  );

/** Null unless those groups share one menu. */
function countMenu(scope, groups = withMenus(scope)) {
  const menus = new Set(groups.map((group) => data.menuOf[group]));
  if (menus.size !== 1) return null;
  const wanted = new Set(groups);
  const some = scope.reviews.filter((review) => wanted.has(reviews.group[review]));
  const named = new Map(
    tally("item", some, (mention) => itemOf(mention, scope)).map((each) => [each.name, each]),
  );
  const items = data.menus[[...menus][0]].map(([item, section, price]) =>
    Object.assign(named.get(data.items[item]) ?? new Tally("item", data.items[item]), {
      section,
      price,
    }),
  );
  const missing = tally("missing", some, (mention) => missingOf(mention, scope));
  for (const dish of missing) dish.wishes = dish.voices.filter(isWish).length;
  const weight = (dish) => dish.voices.length + settings.wishWeight * dish.wishes;
  missing.sort((a, b) => isDoubtful(a) - isDoubtful(b) || weight(b) - weight(a));
  const owner = groups.length === 1 && data.groups.length > 1 ? groups[0] : null;
  return { owner, items, missing, unnamed: items.filter((item) => !item.voices.length) };
}

/** What the menu calls a dish, where the reviews have one menu and it has another name there. */
function placeOnMenu(counted, scope) {
  if (counted.type !== "dish" || (scope.group === null && data.groups.length > 1)) return null;
  const items = counted.parted("item", (mention) => itemOf(mention, scope)).slice(0, 3);
  if (!items.length)
    return (
      counted.parted("missing", (mention) => missingOf(mention, scope)).length > 0 &&
      "No item of the menu matches it."
    );
  const isSame = items.length === 1 && items[0].name.toLowerCase() === counted.name;
  return (
    !isSame && ["On the menu as ", listed(items.map((item) => link(viewOf(item), item.name))), "."]
  );
}

const menuTitle = ({ owner }) => (owner === null ? "The menu" : `The menu of ${groupName(owner)}`);
const wishLink = (dish) => link(reviewsOf(dish, "asked"), `asked for by ${format(dish.wishes)}`);

function someNames(names) {
  const rest = names.length - NAMES_SHOWN;
  return names.length
    ? [joined(names.slice(0, NAMES_SHOWN), ", "), rest > 0 && ` and ${format(rest)} more`, "."]
    : "none.";
}

/** Where there is no one menu to show: why, or the groups to choose from. */
function menuChoices(scope, size) {
  const groups = withMenus(scope);
  if (!groups.length)
    return make(
      "p",
      data.menus.length
        ? "No menu was given for this one."
        : "No menu was given. With --menu, the report shows which items nobody mentions, and which dishes the menu lacks.",
    );
  const row = (group) => {
    const { unnamed, missing } = countMenu(scope, [group]);
    const gaps = `: ${count(unnamed.length, "item")} never mentioned, ${count(missing.length, "dish", "dishes")} not on it.`;
    return make("li", link(to({ view: "menu", at: data.groups[group] }), groupName(group)), gaps);
  };
  return paged(make("ul.plain"), groups, row, { key: "menus", size });
}

function menuSection(scope) {
  const menu = countMenu(scope);
  if (!menu) return section("The menu", menuChoices(scope, 5));
  const lacked = menu.missing.map((dish) => [
    link(viewOf(dish), dish.name),
    dish.wishes > 0 && [" (", wishLink(dish), ")"],
  ]);
  return section(
    menuTitle(menu),
    make("p", make("b", "Never mentioned: "), someNames(menu.unnamed.map((item) => item.name))),
    make("p", make("b", "Named, but not on it: "), someNames(lacked)),
    make("p.onward", link(to({ view: "menu" }), "The whole menu")),
  );
}

function menuView(scope) {
  const menu = countMenu(scope);
  if (!menu) return section("The menu", menuChoices(scope, 20));
  const { items, unnamed, missing } = menu;
  const sections = (some) => [...grouped(some, (item) => item.section)];
  const itemRow = (item) =>
    figuresRow(item, [
      link(viewOf(item), item.name),
      item.price && make("span.note", ` ${item.price}`),
    ]);
  const missingRow = (dish) =>
    make(
      "li",
      link(viewOf(dish), titleOf(dish)),
      make(
        "span.note",
        " named in ",
        link(reviewsOf(dish), count(dish.voices.length, "review")),
        dish.wishes > 0 && [", ", wishLink(dish)],
      ),
      " ",
      correctButton(dish.name),
    );
  const unnamedRow = ([title, some]) =>
    make("p", title && make("b", `${title}: `), some.map((item) => item.name).join(", "));
  const named = sections(items.filter((item) => item.voices.length));
  return [
    make(
      "h2.headline",
      `${menuTitle(menu)}: guests mention ${format(items.length - unnamed.length)} of its ${count(items.length, "item")}.`,
    ),
    make(
      "div.columns",
      // The shorter first, as a phone shows one above the other.
      section(
        "Not on the menu",
        note("Guests name these, but no item matches. Some may be on it by another name."),
        missing.length
          ? paged(make("ul.plain"), missing, missingRow, { size: 12 })
          : make("p", "None."),
      ),
      section(
        "Never mentioned",
        note(UNNAMED_CAVEAT),
        unnamed.length ? sections(unnamed).map(unnamedRow) : make("p", "Every item is mentioned."),
      ),
    ),
    named.map(([title, some]) =>
      section(
        title ?? "Items that guests mention",
        figuresTable("Item", some, itemRow, { size: some.length }),
      ),
    ),
  ];
}
