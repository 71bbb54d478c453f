"""The page in Chromium, as a reader uses it."""

import json
import os
import re
import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from said import table, write_extracted
from spacy_menuner.analysis.report import run
from spacy_menuner.analysis.report.page import render

MARKUP = "</script><img src=x onerror=alert(1)><x-y>"
RIVAL = "<i>Deli & Co"
# The share of opinions that are liked, at Spice and at its rival.
DISHES = {"garlic naan": (1, 1), "naan": (0.6, 0.6), "samosas": (0.1, 1), "kebab": (0.9, 0.2)}
VIEWS = [
    "",
    "view=dishes",
    "view=menu",
    "view=changes",
    "view=compare",
    "dish=samosa",
    "family=naan",
]


def reviews():
    rng = Random(0)
    for n in range(240):
        place, dish = n % 3 // 2, rng.choice([*DISHES, "pho"])
        share = DISHES[dish][place] if dish in DISHES else n < 170
        sign, words = ("+", ["crisp", "good"]) if rng.random() < share else ("-", ["oily", "cold"])
        text = f"Visit {n} 😍. The [{dish}{sign}] was {{{rng.choice(words)}}} on the day. Bye."
        day = str(date(2024, 1, 1) + timedelta(n + n // 2))
        yield {"place": ["Spice", RIVAL][place], "date": day, "stars": n % 5 + 1, "text": text}
    rare = [f"[{a} {b}=]" for a in ("plum", "fig", "yam", "lime") for b in ("pie", "soup", "tea")]
    rare += [f"[Zorb{a}{b}=]" for a in "klmnpt" for b in ("ank", "ulf", "ism", "ort", "edge")]
    others = ["[Pizza=], [ice cream=] and [garlic=]", f"[Papiya=] &lt;x-y&gt; {MARKUP}"]
    for text in (*rare, *others, "I wish they had [dosa=].", "[=Frob=]"):
        yield {"place": "Spice", "text": text}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    write_extracted(folder / "dishes.jsonl", reviews())
    items = ["Breads,Garlic Naan", "Snacks,Punjabi Samosa", "Sweets,Gajar Halwa"]
    (folder / "menu.csv").write_text("\nSpice,".join(["restaurant,section,item", *items]))
    (folder / "old.csv").write_text("mention,dish\nfig tea,no dish\n")
    options = run.Options(by="place", menu=folder / "menu.csv", corrections=folder / "old.csv")
    said = run.report(folder / "dishes.jsonl", folder / "report.html", options, title=MARKUP)
    (folder / "said.txt").write_text("\n".join(said))
    run.summarize(folder / "dishes.jsonl", folder / "summaries.jsonl", options, families=False)
    return folder


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        # CI must not pass without them.
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def page(browser, folder):
    """Fails the test on any error in the console, and on any request for another file."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda asked: ".html" in asked.url or faults.append(asked.url))
    page.goto((folder / "report.html").as_uri())
    yield settled(page)
    page.close()
    assert faults == []


def settled(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.wait_for_selector("main[aria-busy=false]")
    return page


def visit(page, view="", **more):
    page.goto(f"{page.url.partition('#')[0]}#{view}&{urlencode(more)}")
    return settled(page)


def click(page, name, role="link"):
    page.get_by_role(role, name=name, exact=True).first.click()
    return settled(page)


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


def test_the_figures_are_the_tables(page, folder):
    places = table(folder / "report-by-group.csv")
    for at in (None, "Spice", RIVAL):
        rows = [r for r in places if r["place"] == at] if at else table(folder / "report.csv")
        visit(page, "view=dishes&kind=all&sort=liked&rows=999", **({"at": at} if at else {}))
        shown = page.locator("tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.firstChild?.textContent))"
        )
        shown = {name.lower(): rest for name, *rest in shown}
        assert len(shown) == len(rows) > 4
        for row in rows:
            *counts, _, verdict, stars = shown[row["dish"].lstrip("'")]
            assert counts == [row["reviews"], row["liked"], row["disliked"]]
            assert verdict.lower() == row["verdict"]
            assert float(stars or 0) == pytest.approx(float(row["mean_stars"] or 0), abs=0.056)


def test_the_answers_are_the_terminals_and_the_summaries(page, folder):
    said = (folder / "said.txt").read_text()
    picks = zip(texts(page, ".picks h3"), texts(page, ".picks .share"), strict=True)
    lines = [line.split(" (")[0].strip() for line in said.split("Most")[0].splitlines()]
    assert [f"{name.lower()}: {share}" for name, share in picks] == [x for x in lines if ":" in x]
    summaries = map(json.loads, (folder / "summaries.jsonl").read_text().splitlines())
    summary = next(s for s in summaries if (s["group"], s["dish"]) == ("Spice", "samosa"))
    visit(page, dish="samosa", at="Spice")
    for side in ("liked", "disliked"):
        points = [f"{point['point']} {point['reviews']}" for point in summary[side]["points"]]
        assert texts(page, f".points.{side} a") == points != []
        assert texts(page, f".picks.{side} q") == [summary[side]["quote"]["text"]]


def test_every_count_opens_its_reviews(page):
    visit(page, at="Spice")
    point = page.locator(".points.disliked a", has_text="too oily").first
    total = int(point.locator("b").inner_text())
    point.click()
    assert texts(settled(page), ".reviews mark") == ["oily"] * total
    expect(page.locator("#reviews h2")).to_be_in_viewport()
    assert click(page, "Whole review", "button").inner_text(".whole").endswith("day. Bye.")


def test_the_four_questions(page):
    page.select_option("#at", label="Spice")
    assert "garlic naan, kebab and pho. Fix samosa" in settled(page).inner_text(".headline")
    assert "Pho is liked less lately" in page.inner_text(".picks.liked")
    assert "Never mentioned: Gajar Halwa." in page.inner_text("main")
    assert re.search(r"not on it: .*dosa \(asked for by 1\)", page.inner_text("main"))
    assert texts(page, ".changes .line") == ["Pho\nLiked less"]
    assert texts(click(page, "Menu"), "main section h2")[2:] == ["Breads", "Snacks"]
    ahead = f"Spice is ahead on kebab. {RIVAL} is ahead on samosa."
    assert click(page, "Compare").inner_text(".headline").strip() == ahead


def test_a_view_survives_a_link_a_reload_and_back(page, browser):
    everyone = page.inner_text("body")
    page.select_option("#at", label=RIVAL)
    settled(page).select_option("#period", label="Latest 90 days")
    view = click(settled(page), "Dishes").inner_text("body")
    assert f"20 reviews of {RIVAL}" in view
    other = browser.new_page()
    other.goto(page.url)
    page.reload()
    assert settled(other).inner_text("body") == settled(page).inner_text("body") == view
    other.close()
    for _ in range(3):
        page.go_back()
    assert settled(page).inner_text("body") == everyone
    assert page.input_value("#at") == page.input_value("#period") == ""
    assert "no reviews of “Gone”" in visit(page, at="Gone").inner_text("main")


def test_search_forgives_spelling_and_describes_what_it_found(page):
    assert "Garlic" not in texts(visit(page, "view=dishes&rows=999"), "th a")
    for query, dish in [("pizzas", "Pizza"), ("kabab", "Kebab"), ("icecream", "Ice cream")]:
        page.fill("#find", query)
        assert texts(settled(page), "tbody th a") == [dish]
    assert page.inner_text("#summary").startswith("1 dish for “icecream”, named in 1 review.")


def test_the_keyboard_keeps_its_place(page):
    visit(page, "view=dishes").get_by_label("The kinds of naan").press("Enter")
    assert len(texts(settled(page), ".member")) == 2
    expect(page.get_by_label("The kinds of naan")).to_be_focused()
    page.locator(".more").press("Enter")
    first_new = settled(page).locator("tbody th a").nth(42)
    expect(first_new).to_be_focused()
    name = first_new.inner_text()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_focused()
    page.go_back()
    expect(settled(page).get_by_role("link", name=name, exact=True)).to_be_focused()


def test_rulings_change_the_figures_and_the_next_report(page, folder, menuner, tmp_path):
    visit(page, "view=dishes&rows=999")
    click(click(page, "Correct: papiya", "button"), "Hide: it is no dish", "button")
    click(page, "Correct: pizza", "button").fill("#same", "Pho")
    page.press("#same", "Enter")
    expect(page.locator("#rulings li")).to_have_count(2)
    assert not {"Papiya", "Pizza"} & set(texts(settled(page), "th a"))
    pho = page.locator("tr", has_text="Pho").locator("td").first.inner_text()
    with page.expect_download() as saving:
        click(page, "Save corrections", "button")
    saving.value.save_as(saved := tmp_path / "corrections.csv")
    menuner("report", folder / "dishes.jsonl", tmp_path / "next.html", "--corrections", saved)
    before, after = (
        {row["dish"]: row["reviews"] for row in table(path)}
        for path in (folder / "report.csv", tmp_path / "next.csv")
    )
    assert after["pho"] == pho == str(int(before["pho"]) + 1)
    assert not {"papiya", "pizza", "fig tea"} & after.keys()


def test_markup_stays_text(page):
    visit(page, dish="papiya")
    assert page.inner_text("h1") == MARKUP
    assert page.inner_text(".words").startswith("Papiya <x-y> </script>")
    assert page.locator("img, x-y").count() == 0


def test_no_view_is_wider_than_a_phone_or_breaks_a_name(page):
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator(".picks q").first).to_be_in_viewport()
    for view in VIEWS:
        assert visit(page, view).evaluate("document.documentElement.scrollWidth") <= 360, view
        lines = "(names) => names.map((name) => name.getClientRects().length)"
        assert set(page.locator("tbody th > a").evaluate_all(lines)) <= {1}, view


def test_print_has_the_answers_and_no_controls(page):
    page.emulate_media(media="print")
    expect(page.locator(".picks q").first).to_be_visible()
    assert page.locator("select:visible, #tabs:visible").count() == 0
    assert page.pdf().count(b"/Type /Page\n") in (1, 2)


def test_a_page_with_no_room_counts_every_review_and_says_what_it_lacks(
    page, folder, tmp_path, monkeypatch
):
    whole = texts(page, ".picks .share")
    monkeypatch.setattr(render, "_ROOM", 0)
    monkeypatch.setattr(render, "_LEAST_TEXT_ROOM", 1000)
    run.report(folder / "dishes.jsonl", tmp_path / "r.html", run.Options(by="place"), title="")
    page.goto((tmp_path / "r.html").as_uri())
    assert texts(settled(page), ".picks .share") == whole
    assert "leaves out the words of 158 older reviews" in page.inner_text("footer")
    assert "no room for the words of" in visit(page, dish="pho").inner_text("#reviews")
    assert page.locator(".words").first.inner_text().startswith("The pho was")


def test_an_old_output_says_what_it_lacks(page, report):
    report(["The [dal] was worth the long wait.", "[Dal] and [rice]"])
    page.goto(Path("report.html").resolve().as_uri())
    assert "talk most about dal and rice" in settled(page).inner_text(".headline")
    assert "without sentiment" in page.inner_text("main")
    assert texts(page, "q")[0] == "The dal was worth the long wait."
    assert "dal (2 times)" in click(page, "dal").inner_text("main")
