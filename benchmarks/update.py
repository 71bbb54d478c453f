"""Update a pipeline with corrected reviews of one corpus, and score it on another.

python benchmarks/update.py en_menuner yardstick-dev.spacy yardstick-test.spacy

It draws the reviews at random from those in which the pipeline makes a mistake with a name, and
runs the command itself, so the time includes starting, loading and saving.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from spacy_menuner.analysis.evaluation.calibration import calibration_error, reliability
from spacy_menuner.analysis.evaluation.scores import score
from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.corpus.loading import load_pipeline
from spacy_menuner.training.updating.answers import Answers, holding


def main(pipeline: str, source: Path, scored: Path, count: int = 30, seed: int = 0) -> None:
    old, tests = load_pipeline(pipeline), convert(scored).docs
    texts = {doc.text for doc in tests}
    pool = [doc for doc in convert(source).docs if doc.text not in texts]
    random.Random(seed).shuffle(pool)
    wrong = (doc for doc in pool if Answers.of(old, [doc]).mistakes()["names"])
    corrected = [doc for _, doc in zip(range(count), wrong, strict=False)]
    with TemporaryDirectory() as folder:
        corrections, output = Path(folder, "corrections.spacy"), Path(folder, "updated")
        write_docs(corrections, corrected)
        command = [sys.executable, "-m", "spacy_menuner", "update", pipeline, corrections, output]
        start, used = time.perf_counter(), _children_seconds()
        subprocess.run(command, check=True)
        seconds, used = time.perf_counter() - start, _children_seconds() - used
        new = load_pipeline(str(output))
    print(f"\n{len(corrected)} reviews of {source}: {seconds:.0f} s, and {used:.0f} s of CPU")
    for kind, (holds, made) in holding(*(Answers.of(nlp, corrected) for nlp in (old, new))).items():
        print(f"  {kind}: {holds} of {made} corrections hold, {100 * holds / made:.1f}%")
    print(f"{len(tests)} texts of {scored}, before and after:")
    before, after = (_figures(Answers.of(nlp, tests)) for nlp in (old, new))
    for name, value in before.items():
        print(f"  {name}: {value:.2f}, {after[name]:.2f} ({after[name] - value:+.2f})")


def _figures(answers: Answers) -> dict[str, float]:
    judged = [(j.score, j.is_right) for some in answers.judged for j in some if j.gold.polarity]
    errors = {
        "calibration error of names, %": score(answers.names, None)["calibration_error"],
        "calibration error of polarity, %": calibration_error(reliability(judged)),
    }
    return answers.scores() | {k: 100 * error for k, error in errors.items() if error is not None}


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


if __name__ == "__main__":
    typer.run(main)
