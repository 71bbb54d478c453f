// The reader's own rulings: this is no dish, or this is that. They are kept in the address.

/** Each ruled name, with the name that it joins, or null if it is hidden. */
function readRulings() {
  const [hidden, merged, into] = ["hide", "merge", "into"].map((key) => address().getAll(key));
  const pairs = [
    ...merged.map((name, i) => [name, into[i]]),
    ...hidden.map((name) => [name, null]),
  ];
  return new Map(
    pairs.filter(
      ([name, other]) => dishNamed.has(name) && (other === null || dishNamed.has(other)),
    ),
  );
}

function rulingChanges(rulings) {
  const [hidden, merged] = [true, false].map((isHidden) =>
    [...rulings].filter(([, other]) => (other === null) === isHidden),
  );
  return {
    hide: hidden.map(([name]) => name),
    merge: merged.map(([name]) => name),
    into: merged.map(([, other]) => other),
  };
}

/** For each dish, the one that it counts as, or null. */
function ruledDishes() {
  const rulings = readRulings();
  return dishes.map((dish) => {
    let { name } = dish;
    // An address that was edited may go round in a circle.
    for (let step = 0; step < rulings.size && rulings.has(name); step++) name = rulings.get(name);
    return dishNamed.get(name) ?? null;
  });
}

function askForRuling(name) {
  const [dialog, same] = [byId("ruling"), byId("same")];
  const others = new Set(
    ruledDishes()
      .filter((dish) => dish && dish.name !== name)
      .map((dish) => dish.name),
  );
  const typed = () =>
    [same.value, same.value.trim().toLowerCase()].find((other) => others.has(other));
  same.oninput = () => {
    same.setCustomValidity(typed() ? "" : "Choose another dish of this report.");
    const near = [...others].filter((other) => other.includes(same.value.toLowerCase()));
    near.sort((a, b) => dishNamed.get(b).spellings[0][1] - dishNamed.get(a).spellings[0][1]);
    byId("names").replaceChildren(...near.slice(0, 30).map((value) => make("option", { value })));
  };
  dialog.onclose = () => {
    if (!["merge", "hide"].includes(dialog.returnValue)) return;
    const other = dialog.returnValue === "merge" ? typed() : null;
    const changes = rulingChanges(readRulings().set(name, other));
    const next = other ? { dish: other } : { view: "dishes" };
    location.hash = given("dish") === null ? here(changes) : to({ ...changes, ...next });
  };
  byId("ruling-title").textContent = `Correct “${name}”`;
  same.value = dialog.returnValue = "";
  same.oninput();
  dialog.showModal();
}

const correctButton = (name, text = "Correct") =>
  button(text, () => askForRuling(name), {
    class: "quiet correct",
    "aria-label": `${text}: ${name}`,
  });

/** With those that the report was made with, so that the file can replace the old one. */
function saveCorrections() {
  const rows = [...settings.corrections, ...readRulings()].map(([name, other, at]) => [
    name,
    other ?? "no dish",
    at ?? "",
  ]);
  // An apostrophe keeps a spreadsheet from running the text as a formula.
  const cell = (text) => `"${text.replace(/^(?='*[=+\-@\t\r])/, "'").replaceAll('"', '""')}"`;
  const lines = [
    "\ufeffmention,dish,restaurant",
    ...rows.map((row) => row.map(cell).join(",")),
    "",
  ];
  const href = URL.createObjectURL(new Blob([lines.join("\r\n")], { type: "text/csv" }));
  make("a", { href, download: "corrections.csv" }).click();
}

function showRulings() {
  const rulings = readRulings();
  const rows = [...rulings].map(([name, other]) => {
    const rest = new Map([...rulings].filter(([each]) => each !== name));
    const what = other === null ? `“${name}” is hidden. ` : `“${name}” counts as “${other}”. `;
    return make(
      "li",
      what,
      link(here(rulingChanges(rest)), { "aria-label": `Undo: ${name}` }, "Undo"),
    );
  });
  const hint = make("span.note", " Give the file to the next report with --corrections.");
  byId("rulings").hidden = !rulings.size;
  byId("rulings").replaceChildren(
    make("ul", rows),
    make("p", button("Save corrections", saveCorrections), hint),
  );
}
