const PAGE_ROWS = 100;
const CHART_ROWS = 10;
const SPELLINGS_SHOWN = 6;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const format = (number) => number.toLocaleString("en");
const count = (number, one, many) => `${format(number)} ${number === 1 ? one : many}`;
const nameOf = (dish) => data.spellings[dish][0][0];
let shown = PAGE_ROWS;

// Strings are appended as text, so nothing in a review is ever read as HTML.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function spellingNote(dish) {
  const spellings = data.spellings[dish].map(([text, times]) => `${text} (${format(times)})`);
  const hidden = spellings.length - SPELLINGS_SHOWN;
  const visible = spellings.slice(0, SPELLINGS_SHOWN).join(", ");
  const scope = byId("group")?.selectedIndex ? "In all reviews: " : "";
  const note = make("small", "", scope, hidden > 0 ? `${visible} and ${hidden} more` : visible);
  note.title = spellings.join(", ");
  return spellings.length > 1 ? note : "";
}

function example([before, name, after, rating]) {
  const stars = rating === null ? "" : make("span", "note", ` ${rating}★`);
  return make("p", "", before, make("mark", "", name), after, stars);
}

function tableRow({ rank, dish, reviews, stars, examples }) {
  return make(
    "tr",
    "",
    make("td", "number note", format(rank)),
    make("td", "dish", make("b", "", nameOf(dish)), spellingNote(dish)),
    make("td", "number", format(reviews)),
    data.hasRatings ? make("td", "number", stars === null ? "" : stars.toFixed(2)) : "",
    make("td", "", ...examples.map(example)),
  );
}

function chartRow({ dish, reviews }, most) {
  const bar = make("span", "bar");
  bar.style.width = `${(88 * reviews) / most}%`;
  return [make("span", "name", nameOf(dish)), make("span", "track", bar, format(reviews))];
}

function render() {
  const view = data.views[byId("group")?.selectedIndex ?? 0];
  const query = byId("search").value.trim().toLowerCase();
  const rows = view.rows
    .map(([dish, reviews, stars, examples], i) => ({ rank: i + 1, dish, reviews, stars, examples }))
    .filter(({ dish }) => data.spellings[dish].some(([text]) => text.includes(query)));
  byId("summary").textContent =
    `${count(rows.length, "dish", "dishes")} in ${count(view.reviews, "review", "reviews")}` +
    (data.isWhole ? "" : " that name one") +
    (view.stars === null ? "." : `, which give ${view.stars.toFixed(2)} stars on average.`);
  const top = rows.slice(0, CHART_ROWS);
  byId("chart").replaceChildren(...top.flatMap((row) => chartRow(row, top[0].reviews)));
  byId("rows").replaceChildren(...rows.slice(0, shown).map(tableRow));
  byId("more").hidden = rows.length <= shown;
}

document.querySelector(".controls").addEventListener("input", () => {
  shown = PAGE_ROWS;
  render();
});
byId("more").addEventListener("click", () => {
  shown += 4 * PAGE_ROWS;
  render();
});
render();
