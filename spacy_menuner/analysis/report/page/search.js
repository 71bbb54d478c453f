// Finding a dish however it is typed: pizzas, icecream, kabab.

const plainWords = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("&", " and ")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

// Each word without its plural, its doubled letters or the spellings of one sound.
const stem = (word) =>
  word
    .replace(/(...)s$/, "$1")
    .replace(/(..[iosxh])e$/, "$1")
    .replaceAll("ee", "i")
    .replaceAll("oo", "u")
    .replaceAll("y", "i")
    .replace(/([bdgjkt])h/g, "$1")
    .replace(/(.)\1+/g, "$1");

// Vowels are where transliterations differ, but in a short word they make another word.
const outline = (word) => (word.length < 5 ? word : word.replace(/[aeiou]+/g, "a"));

function searchForms(text) {
  const words = plainWords(text);
  const stems = words.map(stem);
  return { plain: words.join(""), stems, joined: stems.join(""), outlines: stems.map(outline) };
}

/** Whether a dish answers a query, by its name or by how guests wrote it. */
function matcher(query) {
  const wanted = searchForms(query);
  const answers = ({ plain, joined, outlines }) =>
    plain.includes(wanted.plain) ||
    wanted.stems.every((word, i) => joined.includes(word) || outlines.includes(wanted.outlines[i]));
  return (dish) => {
    dish.forms ??= [dish.name, ...dish.spellings.map(([text]) => text)].map(searchForms);
    return wanted.plain ? dish.forms.some(answers) : dish.name.includes(query);
  };
}
