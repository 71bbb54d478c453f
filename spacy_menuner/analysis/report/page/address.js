// The address holds the whole view, by names, so that it can be sent, reloaded or gone back to.

// These follow the reader from view to view.
const LASTING = ["at", "period", "hide", "merge", "into"];

const address = () => new URLSearchParams(location.hash.slice(1));
const given = (key) => address().get(key);

function withChanges(parameters, changes) {
  for (const [key, value] of Object.entries(changes)) {
    parameters.delete(key);
    for (const each of [value ?? []].flat()) parameters.append(key, each);
  }
  return `#${parameters}`;
}

/** The address of this view with some changes. Null removes a key. */
const here = (changes) => withChanges(address(), changes);

/** The address of another view of the same reviews. */
function to(changes) {
  const lasting = [...address()].filter(([key]) => LASTING.includes(key));
  return withChanges(new URLSearchParams(lasting), changes);
}

const isoDate = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const periodText = (first, last) => `${isoDate(first)}..${isoDate(last)}`;

function readPeriod() {
  const days = (given("period") ?? "").split("..").map((date) => Date.parse(date) / DAY);
  const isValid = wholeSpan && days.length === 2 && days.every(Number.isInteger);
  return isValid ? { first: days[0], last: days[1] } : null;
}

/** The reviews that the address asks for. A group that the page lacks has none. */
function readScope() {
  const name = settings.by ? given("at") : null;
  const group = name === null ? null : data.groups.indexOf(name);
  const period = readPeriod();
  const [anywhere, chosen] = [[], []];
  reviews.day.forEach((day, review) => {
    if (period && (day === null || day < period.first || day > period.last)) return;
    anywhere.push(review);
    if (group === null || reviews.group[review] === group) chosen.push(review);
  });
  return { group, name, period, anywhere, reviews: chosen, dishOf: ruledDishes() };
}
