// The filters and tabs. They only write the address, and are always set from it.

const TABS = {
  "": ["Answers", answersView],
  dishes: ["Dishes", dishesView],
  ...(data.menus.length && { menu: ["Menu", menuView] }),
  ...(wholeSpan && { changes: ["Changes", changesView] }),
  ...(data.groups.length > 1 && { compare: ["Compare", compareView] }),
};
const LISTED_MONTHS = 12;

function periodChoices({ first, last }) {
  const choices = [["", "All dates"]];
  for (const [days, label] of [
    [7, "7 days"],
    [30, "30 days"],
    [90, "90 days"],
    [365, "12 months"],
  ]) {
    if (last - days >= first) choices.push([periodText(last - days + 1, last), `Latest ${label}`]);
  }
  for (const [step, most, label] of [
    [STEPS[1], LISTED_MONTHS, { month: "long" }],
    [STEPS[3], Infinity, {}],
  ]) {
    if (step.start(first) === step.start(last)) continue;
    for (let day = last, n = 0; day >= first && n < most; day = step.start(day) - 1, n++) {
      const start = step.start(day);
      choices.push([periodText(start, step.start(start + step.days) - 1), dateText(start, label)]);
    }
  }
  return choices;
}

/** A value from the address that the list lacks is added to it, under the name `other`. */
function setChoices(id, choices, value, other) {
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, other]];
  const select = byId(id);
  if (select.length !== all.length || select.options[all.length - 1].value !== all.at(-1)[0]) {
    select.replaceChildren(...all.map(([each, label]) => make("option", { value: each }, label)));
  }
  select.value = value;
  select.parentElement.hidden = all.length < 2;
}

function showControls(scope, tab) {
  const labels = (choices) => Object.entries(choices).map(([key, [label]]) => [key, label]);
  // A group's name may be empty, so the list holds its number.
  const groups = settings.by
    ? data.groups.map((_, group) => [String(group), groupName(group)])
    : [];
  setChoices("at", [["", "All"], ...groups], String(scope.group ?? ""), "Not in this report");
  const period = scope.period ? periodText(scope.period.first, scope.period.last) : "";
  setChoices(
    "period",
    wholeSpan ? periodChoices(wholeSpan) : [["", ""]],
    period,
    scope.period && spanText(scope.period),
  );
  setChoices("kind", labels(KINDS), chosenOf(KINDS, "kind"));
  setChoices("sort", labels(SORTS), chosenOf(SORTS, "sort"));
  if (byId("find").value !== (given("find") ?? "")) byId("find").value = given("find") ?? "";
  // That view has its own two lists.
  byId("at").parentElement.hidden ||= tab === "compare";
  byId("filters").hidden = false;
  byId("list-controls").hidden = tab !== "dishes";
  byId("tabs").replaceChildren(
    ...labels(TABS).map(([key, label]) =>
      link(to({ view: key || null }), { "aria-current": key === tab ? "page" : null }, label),
    ),
  );
  const span = spanOf(scope.reviews);
  const where =
    scope.name !== null
      ? ` of ${scope.name || "(empty)"}`
      : data.groups.length > 1
        ? ` of ${count(new Set(scope.reviews.map((review) => reviews.group[review])).size, "place")}`
        : "";
  const which = settings.isWhole ? "" : " that name a dish";
  byId("scope").textContent =
    `${count(scope.reviews.length, "review")}${where}${which}${span ? `, ${spanText(span)}` : ""}`;
}

for (const key of ["at", "period", "kind", "sort"]) {
  byId(key).addEventListener("change", ({ target: { value } }) => {
    const chosen = key === "at" ? data.groups[value] : value || null;
    location.hash = here({ [key]: chosen, rows: null });
  });
}
byId("find").addEventListener("input", ({ target: { value } }) => {
  replaceAddress(here({ find: value || null, rows: null }));
  render();
});
