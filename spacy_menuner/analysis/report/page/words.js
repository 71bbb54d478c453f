// Guests' own words. They are unpacked when shown, so a view waits for them before it appears.

// What a shortened review has in place of the words that it leaves out.
const GAP = /\s*\x7f+\s*/g;

const awaited = new Set();
const wordsArrived = () => Promise.all(awaited);

function whenUnpacked(review, fill) {
  const arrival = textOf(review)
    .then(fill)
    .finally(() => awaited.delete(arrival));
  awaited.add(arrival);
}

/** A stretch of a review, with these mentions' names and opinion words marked. */
function marked({ characters, placeOf }, said, start, end) {
  const tags = new Array(characters.length);
  for (const mention of said) {
    const { marks } = placeOf(mention);
    for (let i = marks.length - 2; i >= 0; i -= 2) {
      tags.fill(i ? `mark.${SIDE_NAMES[mentions.side[mention]]}` : "b", marks[i], marks[i + 1]);
    }
  }
  const runs = [];
  for (let from = start, until = start; from < end; from = until) {
    while (until < end && tags[until] === tags[from]) until++;
    const text = characters.slice(from, until).join("").replace(GAP, " … ");
    runs.push(tags[from] ? make(tags[from], text) : text);
  }
  return runs;
}

function passage(text, mention, said = [mention]) {
  const { start, end, isCutBefore, isCutAfter } = text.placeOf(mention);
  return [isCutBefore ? "… " : "", ...marked(text, said, start, end), isCutAfter ? " …" : ""];
}

function source(review, scope) {
  const [day, stars] = [reviews.day[review], reviews.stars[review]];
  const place = settings.by && scope.group === null && groupName(reviews.group[review]);
  return [place, day !== null && dateText(day), stars !== null && count(+stars.toFixed(1), "star")]
    .filter(Boolean)
    .join(" · ");
}

function quoteOf(counted, side, scope) {
  const found = counted.quote(side);
  if (!found) return null;
  const words = make("q");
  whenUnpacked(found.review, (text) => words.append(...passage(text, found.mention)));
  return make("blockquote", words, " ", make("cite", source(found.review, scope)));
}
