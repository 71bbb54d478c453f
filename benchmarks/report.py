"""The report at scale, on copies of a real extraction. Linux only; opening it needs Chromium.

python benchmarks/report.py dishes.jsonl --reviews 100000 --restaurants 1000
"""

import json
import os
import shutil
import subprocess
import sys
import time
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer
from playwright.sync_api import sync_playwright

from spacy_menuner.analysis.report.extracted import Extracted


def main(extraction: Path, reviews: int = 100_000, restaurants: int = 1000) -> None:
    with TemporaryDirectory() as folder:
        source, page = Path(folder, "dishes.jsonl"), Path(folder, "report.html")
        write_copies(extraction, source, reviews, restaurants)
        command = [sys.executable, "-m", "spacy_menuner", "report", source, page]
        start = time.perf_counter()
        process = subprocess.Popen([*command, "--by", "restaurant"], stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        if status:
            raise typer.Exit(1)
        seconds, cpu = time.perf_counter() - start, used.ru_utime + used.ru_stime
        print(f"built in {seconds:.1f} s, {cpu:.1f} s of CPU, and {used.ru_maxrss // 1024:,} MB")
        seconds, cpu = time_to_open(page)
        size = page.stat().st_size / 1e6
        print(f"{size:.1f} MB, which opens in {seconds:.2f} s, {cpu:.2f} s of the page's CPU")


def write_copies(extraction: Path, path: Path, reviews: int, restaurants: int) -> None:
    """Each copy of a review is a new one, with a random restaurant, date and rating."""
    rng = Random(0)
    real = [{"text": r.plain.text, "dishes": r.dishes} for r in Extracted(extraction, None)]
    with path.open("w") as file:
        for number, review in zip(range(reviews), cycle(real)):
            fields = {
                "id": number,
                "restaurant": f"Restaurant {rng.randrange(restaurants)}",
                "date": str(date(2023, 1, 1) + timedelta(rng.randrange(1000))),
                "stars": rng.randint(1, 5),
            }
            print(json.dumps(fields | review), file=file)


def time_to_open(path: Path) -> tuple[float, float]:
    """Until the answers stand, with their quotes."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(0)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        start = time.perf_counter()
        page.goto(path.as_uri())
        page.wait_for_selector("main[aria-busy=false]")
        seconds = time.perf_counter() - start
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        print("The page says:", page.inner_text("footer p:last-child"))
        return seconds, metrics["ProcessTime"]


if __name__ == "__main__":
    typer.run(main)
