// Showing what the address asks for, and keeping the reader's place.

const main = document.querySelector("main");
const pageTitle = document.title;
// Where the reader was in each view that they have left.
const places = new Map();
let shownAddress = location.hash;
let renders = 0;

/** Changes the address with no new step for Back. */
function replaceAddress(hash) {
  history.replaceState({ isSeen: true }, "", hash);
  shownAddress = location.hash;
}

// A view is made anew each time, so the focused control is found again by what it says.
const focusable = () => [...document.querySelectorAll("a[href], button, select, input")];
const focusKey = (element) =>
  element.id ||
  element.getAttribute("aria-label") ||
  `${element.parentElement?.className} ${element.textContent}`;
const currentPlace = () => ({
  y: scrollY,
  key: focusKey(document.activeElement),
  href: document.activeElement.hash,
});

function focusOn({ key, href }) {
  const alike = focusable().filter((element) => focusKey(element) === key);
  const found = alike.find((element) => element.hash === href) ?? alike[0];
  found?.focus({ preventScroll: true });
  return Boolean(found);
}

function focusHeading(within) {
  const heading = within.querySelector("h2") ?? within;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Resolves to false if a later render has overtaken it. */
async function render() {
  const turn = ++renders;
  main.setAttribute("aria-busy", true);
  const scope = readScope();
  const subject = SUBJECTS.find((type) => given(type) !== null);
  const tab = subject ? null : chosenOf(TABS, "view");
  const none =
    scope.group === -1
      ? `This report has no reviews of “${scope.name}”.`
      : "There are no reviews in this period.";
  const view = make(
    "div",
    !scope.reviews.length
      ? make("h2.headline", none)
      : subject
        ? dishView(scope, subject)
        : TABS[tab][1](scope),
  );
  await wordsArrived();
  if (turn !== renders) return false;
  const place = currentPlace();
  showControls(scope, tab);
  showRulings();
  main.replaceChildren(view);
  if (document.activeElement === document.body && turn > 1 && !focusOn(place)) focusHeading(main);
  document.title = [subject && capital(given(subject)), scope.name, pageTitle]
    .filter(Boolean)
    .join(" · ");
  main.setAttribute("aria-busy", false);
  return true;
}

async function navigate() {
  const before = new URLSearchParams(shownAddress.slice(1));
  const changed = (keys) => keys.some((key) => before.get(key) !== given(key));
  const wasInView = main.contains(document.activeElement) && document.activeElement.matches("a");
  const earlier = history.state?.isSeen && places.get(location.hash);
  places.set(shownAddress, currentPlace());
  const isFirst = !renders;
  replaceAddress(location.hash || location.href);
  if (!(await render())) return;
  const isNewView = changed(["view", ...SUBJECTS]);
  if (earlier) {
    scrollTo(0, earlier.y);
    focusOn(earlier);
  } else if (given("show") && byId("reviews") && (isFirst || isNewView || wasInView)) {
    byId("reviews").scrollIntoView();
    if (!isFirst && !byId("reviews").contains(document.activeElement))
      focusHeading(byId("reviews"));
  } else if (isNewView || (wasInView && changed(["at"]))) {
    scrollTo(0, 0);
    if (wasInView) focusHeading(main);
  }
}

history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
navigate();
