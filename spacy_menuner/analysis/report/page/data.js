// What packing.py wrote. Reviews and mentions are numbers into columns.

const [NEITHER, LIKED, DISLIKED] = [0, 1, 2];
const [OFF_MENU, ASKED_FOR] = [-2, -3];
const DAY = 86_400_000;

const byId = (id) => document.getElementById(id);

function unpack(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

const settings = JSON.parse(byId("settings").textContent);
const data = await unpack(byId("columns"));
const { reviews, mentions } = data;

const dishes = data.dishes.map((row, number) => {
  const [name, family, kind, spellings, spellingCount, isDoubtful] = row;
  return { number, name, family, kind, spellings, spellingCount, isDoubtful };
});
const dishNamed = new Map(dishes.map((dish) => [dish.name, dish]));
const points = data.points.map(([text, side, isGeneral]) => ({ text, side, isGeneral }));
const pointSets = data.pointSets.map((numbers) => numbers.map((number) => points[number]));
const pointsOf = (mention) => pointSets[mentions.points[mention]];

// A review's mentions run from its first to the next review's first.
const firstMention = new Uint32Array(reviews.group.length + 1);
reviews.mentions.forEach(
  (count, review) => (firstMention[review + 1] = firstMention[review] + count),
);

/** The first and last day of some reviews, or null if none has a date. */
function spanOf(some) {
  let [first, last] = [Infinity, -Infinity];
  for (const review of some) {
    const day = reviews.day[review];
    if (day !== null) [first, last] = [Math.min(first, day), Math.max(last, day)];
  }
  return first <= last ? { first, last } : null;
}
const wholeSpan = spanOf(reviews.day.keys());

const blocks = document.querySelectorAll("script.texts");
const unpacked = new Map();
const hasText = (review) => review < blocks.length * settings.blockReviews;

/** A review's characters, counted as Python counts them, and where its mentions stand. */
async function textOf(review) {
  const block = Math.floor(review / settings.blockReviews);
  if (!unpacked.has(block)) unpacked.set(block, unpack(blocks[block]));
  const [text, ...places] = (await unpacked.get(block))[review % settings.blockReviews];
  const placeOf = (mention) => {
    const [start, end, isCutBefore, isCutAfter, ...marks] = places[mention - firstMention[review]];
    return { start, end, isCutBefore, isCutAfter, marks };
  };
  return { characters: [...text], placeOf };
}
