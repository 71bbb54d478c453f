// The pieces that views are made of.

const SIDE_NAMES = ["neither", "liked", "disliked"];

/** Strings are added as text, so nothing in a review is ever read as HTML. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const child of children.flat(Infinity)) {
    if (child?.constructor === Object) {
      for (const [name, value] of Object.entries(child))
        if (value !== null) element.setAttribute(name, value);
    } else if (child || child === 0) element.append(child);
  }
  return element;
}

const link = (href, ...children) => make("a", { href }, ...children);
const note = (...children) => make("p.note", ...children);
const section = (title, ...children) => make("section", make("h2", title), ...children);

function button(text, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}

const numbers = new Intl.NumberFormat("en");
const format = (number) => numbers.format(number);
const count = (number, one, many = `${one}s`) => `${format(number)} ${number === 1 ? one : many}`;
const percent = (share) => (share > 0 && share < 0.01 ? "under 1%" : `${Math.round(100 * share)}%`);
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const groupName = (group) => data.groups[group] || "(empty)";
const titleOf = ({ type, name }) => capital(name) + (type === "family" ? " (all kinds)" : "");
const joined = (parts, gap) =>
  parts.filter(Boolean).flatMap((part, i) => (i ? [gap, part] : [part]));
const listed = (parts) =>
  parts.flatMap((part, i) => [i ? (i === parts.length - 1 ? " and " : ", ") : "", part]);

const dateText = (day, options = { day: "numeric", month: "short" }) =>
  new Date(day * DAY).toLocaleDateString("en-GB", { year: "numeric", timeZone: "UTC", ...options });

function spanText({ first, last }) {
  const isOneYear = dateText(first, {}) === dateText(last, {});
  const start = isOneYear ? dateText(first).replace(/ \d+$/, "") : dateText(first);
  return first === last ? dateText(last) : `${start} to ${dateText(last)}`;
}

/** The address of a Tally's view, and of the reviews behind one of its counts. */
const viewOf = ({ type, name }, changes) =>
  to({ [type]: name, kind: type === "family" ? given("kind") : null, ...changes });
const reviewsOf = (counted, show = "all", changes = {}) => viewOf(counted, { show, ...changes });

function countLink(counted, side, text = format(counted.counts[side]), changes = {}) {
  if (!counted.counts[side]) return make("span.zero", text);
  return make(
    `a.${SIDE_NAMES[side]}`,
    { href: reviewsOf(counted, SIDE_NAMES[side], changes) },
    text,
  );
}

/** Liked and disliked, as parts of one bar. The figures always stand beside it. */
function meter(counted) {
  const part = (side) =>
    counted.counts[side] > 0 &&
    make(`i.${SIDE_NAMES[side]}`, { style: `flex-grow: ${counted.counts[side]}` });
  return make(
    counted.isEnough ? "span.meter" : "span.meter.faint",
    { "aria-hidden": true },
    part(LIKED),
    part(DISLIKED),
  );
}

function verdictTag({ verdict }) {
  const tone = verdict === "promote" ? "liked" : verdict.startsWith("fix") ? "disliked" : "neither";
  return make(`span.verdict.${tone}`, capital(verdict));
}

function pointLinks(counted, side, most) {
  const chips = counted
    .points(side)
    .slice(0, most)
    .map(([{ text }, times]) =>
      link(
        reviewsOf(counted, SIDE_NAMES[side], { point: text }),
        `${text} `,
        make("b", format(times)),
      ),
    );
  return chips.length > 0 && make(`p.points.${SIDE_NAMES[side]}`, joined(chips, " "));
}
