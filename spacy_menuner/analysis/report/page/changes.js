// What has changed lately. changes.py found it, in all the dates of each group.

const CHANGE_CAVEAT =
  "Only changes beyond chance are listed, allowing for how many dishes were tried.";

/** Null if the dates are too few. A change is withdrawn once a ruling alters its dish. */
function changesIn(scope) {
  const changes = settings.changes[scope.group === null ? 0 : scope.group + 1];
  if (!changes || scope.group === -1) return null;
  const ruled = new Set([...readRulings()].flat());
  const found = changes.found.filter(
    ({ name, members }) => ![name, ...members].some((each) => ruled.has(each)),
  );
  return {
    since: changes.since,
    found: found.map((change) => ({ ...change, type: change.members.length ? "family" : "dish" })),
  };
}

function changeItem(change, since) {
  const { measure, isRise, before, lately } = change;
  const isLiking = measure === "liked";
  const figure = ([some, all], first, last) => {
    const href = reviewsOf(change, isLiking && some ? "liked" : "all", {
      period: periodText(first, last),
    });
    return link(href, `${format(some)} of ${format(all)}`);
  };
  const tone = isLiking ? SIDE_NAMES[isRise ? LIKED : DISLIKED] : "neither";
  const what = `${isLiking ? "Liked" : "Named"} ${isRise ? "more" : "less"}`;
  return make(
    "li",
    make(
      "div.line",
      make("h3", link(viewOf(change, { period: null }), titleOf(change))),
      make(`span.verdict.${tone}`, what),
    ),
    make(
      "p",
      figure(lately, since, wholeSpan.last),
      isLiking ? " liked it" : " reviews named it",
      ` lately (${percent(lately[0] / lately[1])}), against `,
      figure(before, wholeSpan.first, since - 1),
      ` before (${percent(before[0] / before[1])}).`,
    ),
  );
}

/** A verdict on the whole period may be out of date. */
function latelyTag({ family }, scope) {
  const isIt = (change) => change.family === family && change.measure === "liked";
  const change = !scope.period && changesIn(scope)?.found.find(isIt);
  const words =
    change && `${capital(change.name)} is liked ${change.isRise ? "more" : "less"} lately`;
  return change && note(link(to({ view: "changes" }), make("b", words)));
}

function changesSection(scope, most = Infinity) {
  const changes = changesIn(scope);
  if (!changes) {
    const why = wholeSpan
      ? "Too few dated reviews to say."
      : "These reviews have no dates, so this report cannot say.";
    return section("What has changed", make("p", why));
  }
  const { since, found } = changes;
  return section(
    "What has changed",
    note(
      `Since ${dateText(since)}, against all the time before${scope.period ? ", whichever period is chosen" : ""}. ${CHANGE_CAVEAT}`,
    ),
    found.length
      ? make(
          "ul.changes",
          found.slice(0, most).map((change) => changeItem(change, since)),
        )
      : make("p", "Nothing has changed beyond chance."),
    found.length > most &&
      make("p.onward", link(to({ view: "changes" }), `All ${found.length} changes`)),
  );
}

/** Among all the groups, each one's own changes follow, as the whole may hide them. */
function changesView(scope) {
  const own = (scope.group === null && data.groups.length > 1 ? [...data.groups.keys()] : [])
    .map((group) => [group, changesIn({ group })?.found ?? []])
    .filter(([, found]) => found.length);
  const row = ([group, found]) =>
    make(
      "li",
      link(to({ view: "changes", at: data.groups[group] }), groupName(group)),
      `: ${found.map((change) => change.name).join(", ")}`,
    );
  const caveat = note("Each is tried alone, so up to one in twenty may show a change by chance.");
  return make(
    "div.narrow",
    changesSection(scope),
    own.length > 0 && section("In one place", caveat, paged(make("ul.plain"), own, row)),
  );
}
