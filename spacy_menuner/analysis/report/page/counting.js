// The counts of tally.py, ranking.py and verdicts.py, for whichever reviews are chosen.

function lowerBound(count, total) {
  if (!count) return 0;
  const { z } = settings;
  const spread = z * Math.sqrt((count * (total - count)) / total + (z * z) / 4);
  return (count + (z * z) / 2 - spread) / (total + z * z);
}

const byName = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const byReviews = (a, b) => b.voices.length - a.voices.length || byName(a.name, b.name);
const byBound = (side) => (a, b) =>
  b.isEnough - a.isEnough || b.bound(side) - a.bound(side) || byName(a.name, b.name);

/** What some reviews say of a dish, a family or an item. A voice is one review's say. */
class Tally {
  voices = [];
  counts = [0, 0, 0];

  constructor(type, name) {
    Object.assign(this, { type, name });
  }

  add(review, said) {
    const sides = said.reduce((both, mention) => both | mentions.side[mention], 0);
    const side = sides === (LIKED | DISLIKED) ? NEITHER : sides;
    this.voices.push({ review, side, said });
    this.counts[side]++;
  }

  get opinions() {
    return this.counts[LIKED] + this.counts[DISLIKED];
  }

  get isEnough() {
    return this.opinions >= settings.minOpinions;
  }

  bound(side) {
    return lowerBound(this.counts[side], this.opinions);
  }

  get verdict() {
    const { promote, fix, drop } = settings.limits;
    if (!this.isEnough) return "too few to say";
    if (this.bound(DISLIKED) >= fix) return this.bound(DISLIKED) >= drop ? "fix or drop" : "fix";
    return this.bound(LIKED) >= promote ? "promote" : "no clear verdict";
  }

  get stars() {
    const all = this.voices.map(({ review }) => reviews.stars[review]).filter((x) => x !== null);
    return all.length ? all.reduce((sum, stars) => sum + stars) / all.length : null;
  }

  on(side) {
    return this.voices.filter((voice) => voice.side === side);
  }

  /** Its own mentions, counted under other names. */
  parted(type, nameOf) {
    const own = new Set(this.voices.flatMap((voice) => voice.said));
    return tally(
      type,
      this.voices.map((voice) => voice.review),
      (mention) => (own.has(mention) ? nameOf(mention) : null),
    );
  }

  points(side) {
    const counts = new Map();
    for (const { said } of this.on(side)) {
      for (const point of new Set(said.flatMap(pointsOf))) {
        if (point.side === side) counts.set(point, (counts.get(point) ?? 0) + 1);
      }
    }
    const isLone = (times) => times === 1 && this.counts[side] > settings.fewReviews;
    return [...counts].sort(
      ([a, m], [b, n]) =>
        isLone(m) - isLone(n) || a.isGeneral - b.isGeneral || n - m || byName(a.text, b.text),
    );
  }

  quote(side) {
    const made = this.points(side).map(([point]) => point);
    const first = made.find((point) => !point.isGeneral) ?? made[0];
    let best = null;
    for (const { review, said } of this.on(side)) {
      for (const mention of hasText(review) ? said : []) {
        const clarity = mentions.clarity[mention];
        if (mentions.side[mention] !== side || clarity < settings.minClarity) continue;
        const merit = clarity + settings.onPoint * pointsOf(mention).includes(first);
        if (!best || merit > best.merit) best = { review, mention, merit };
      }
    }
    return best;
  }
}

/** A Tally for each name that `nameOf` gives a mention, the most reviewed first. */
function tally(type, some, nameOf) {
  const tallies = new Map();
  const named = new Map();
  for (const review of some) {
    for (let mention = firstMention[review]; mention < firstMention[review + 1]; mention++) {
      const name = nameOf(mention, review) ?? null;
      if (name !== null) named.get(name)?.push(mention) ?? named.set(name, [mention]);
    }
    if (!named.size) continue;
    for (const [name, said] of named) {
      if (!tallies.has(name)) tallies.set(name, new Tally(type, name));
      tallies.get(name).add(review, said);
    }
    named.clear();
  }
  return [...tallies.values()].sort(byReviews);
}

function grouped(things, keyOf) {
  const groups = new Map();
  for (const thing of things)
    groups.get(keyOf(thing))?.push(thing) ?? groups.set(keyOf(thing), [thing]);
  return groups;
}

const isDoubtful = ({ type, name }) => type !== "family" && dishNamed.get(name).isDoubtful;
const isRanked = (dish) => settings.ingredients || dish.kind !== "ingredient";

/** The dishes, the families that have several of them, and both as one folded list. */
function rank(scope, isWanted = isRanked, some = scope.reviews) {
  const wanted = scope.dishOf.map((dish) => (dish && isWanted(dish) ? dish : null));
  const dishOf = (mention) => wanted[mentions.dish[mention]];
  const each = tally("dish", some, (mention) => dishOf(mention)?.name);
  for (const dish of each) dish.family = dishNamed.get(dish.name).family;
  const members = grouped(each, (dish) => dish.family);
  const isFolded = (family) => members.get(family)?.length > 1;
  const familyOf = wanted.map((dish) => (isFolded(dish?.family) ? dish.family : null));
  const families = tally("family", some, (mention) => familyOf[mentions.dish[mention]]);
  for (const family of families)
    Object.assign(family, { family: family.name, members: members.get(family.name) });
  const folded = [...families, ...each.filter((dish) => !isFolded(dish.family))].sort(byReviews);
  return { dishes: each, families, folded };
}

/** The surest first. A family stands for its dishes only if none is picked by name. */
function picks(ranking, side) {
  const isPicked = ({ verdict }) => verdict.startsWith(side === LIKED ? "promote" : "fix");
  const families = ranking.families.filter(isPicked);
  const names = new Set(families.map((family) => family.name));
  const each = ranking.dishes.filter((dish) => isPicked(dish) && !names.has(dish.name));
  const covered = new Set(each.map((dish) => dish.family));
  return [...each, ...families.filter((family) => !covered.has(family.name))].sort(
    (a, b) => isDoubtful(a) - isDoubtful(b) || byBound(side)(a, b),
  );
}
