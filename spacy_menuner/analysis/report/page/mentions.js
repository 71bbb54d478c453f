// The reviews behind a count, the newest first.

const isWish = ({ said }) => said.some((mention) => mentions.item[mention] === ASKED_FOR);
const SHOWS = {
  all: ["All", () => true],
  ...(settings.hasSentiment && {
    liked: ["Praise", (voice) => voice.side === LIKED],
    disliked: ["Complaints", (voice) => voice.side === DISLIKED],
    neither: ["Neither or both", (voice) => voice.side === NEITHER],
  }),
  asked: ["Asking for it", isWish],
};

function mentionsSection(counted, scope) {
  const show = chosenOf(SHOWS, "show") || "all";
  const point = given("point");
  const makesPoint = ({ said }) =>
    point === null || said.flatMap(pointsOf).some(({ text }) => text === point);
  const chosen = counted.voices.filter((voice) => SHOWS[show][1](voice) && makesPoint(voice));
  const readable = chosen.filter((voice) => hasText(voice.review));
  readable.sort((a, b) => (reviews.day[b.review] ?? 0) - (reviews.day[a.review] ?? 0));
  const choice = ([key, [label, isShown]]) => {
    const total = counted.voices.filter(isShown).length;
    const current = { "aria-current": key === show && point === null ? "true" : null };
    return (
      (total > 0 || key !== "asked") &&
      link(
        here({ show: key, point: null, rows: null }),
        current,
        `${label} `,
        make("b", format(total)),
      )
    );
  };
  const absent = chosen.length - readable.length;
  return make(
    "section.narrow",
    { id: "reviews" },
    make("h2", "The reviews"),
    make("nav.choices", { "aria-label": "Which reviews" }, Object.entries(SHOWS).map(choice)),
    point !== null && make("p", `“${capital(point)}”, in ${count(chosen.length, "review")}:`),
    absent > 0 &&
      note(`The page has no room for the words of ${format(absent)} of them, the oldest.`),
    paged(make("ol.reviews"), readable, (voice) => reviewItem(voice, scope), { size: 20 }),
  );
}

function reviewItem({ review, side, said }, scope) {
  const [words, about] = [make("p.words"), note(source(review, scope))];
  whenUnpacked(review, (text) => {
    // Where a review names the dish twice, each passage is shown once.
    const places = said.map(text.placeOf);
    const apart = said.filter(
      (_, i) =>
        !places.some(
          (other, j) => j !== i && holds(other, places[i]) && (j < i || !holds(places[i], other)),
        ),
    );
    words.append(
      ...joined(
        apart.map((mention) => passage(text, mention, said)),
        " … ",
      ).flat(),
    );
    const whole = () => marked(text, said, 0, text.characters.length);
    const hasMore = text.characters.some(
      (letter, i) =>
        /[^\s\x7f]/.test(letter) && !places.some(({ start, end }) => start <= i && i < end),
    );
    if (!hasMore) return;
    const more = button(
      "Whole review",
      () => {
        words.replaceChildren(...whole());
        words.classList.add("whole");
        Object.assign(words, { tabIndex: -1 }).focus();
        more.remove();
      },
      { class: "quiet" },
    );
    about.append(" ", more);
  });
  return make(`li.${SIDE_NAMES[side]}`, words, about);
}

const holds = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
