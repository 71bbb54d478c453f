import re
import shutil

import pytest
import spacy

from spacy_menuner.models.encoder_shim import EncoderShim
from support import MARKED, ROOT, write_corpus


def test_the_grid_shares_features_resumes_and_writes_its_findings(
    menuner, bert, roberta, tmp_path, monkeypatch
):
    for name in ("train", "dev", "test"):
        write_corpus(tmp_path / f"{name}.spacy", MARKED)
    tagger = spacy.blank("en")
    tagger.add_pipe("tagger").add_label("NN")
    tagger.initialize()
    tagger.to_disk(tmp_path / "tagger")
    domain = shutil.copytree(roberta, tmp_path / "domain")
    (domain / "pretraining.json").write_text('{"loss_by_step": [3, 2]}')
    configs = shutil.copytree(ROOT / "configs", tmp_path / "configs")
    for path in configs.rglob("*.cfg"):
        path.write_text(re.sub(r'(BiLSTM.v1"\n)(width.*\n)?', r"\1width = 8\n", path.read_text()))
    runs, findings = tmp_path / "runs", tmp_path / "findings"
    arguments = [
        *("ablate", tmp_path, runs, "--findings", findings, "--configs", configs),
        *("--base", bert, "--domain", domain, "--tagger", tmp_path / "tagger"),
        *("--epochs", 2, "--tuning-epochs", 1),
    ]
    encode, encoded = EncoderShim.encode, []

    def counting_encode(shim, sentences, **settings):
        if type(shim) is EncoderShim:
            encoded.extend(sentences)
        return encode(shim, sentences, **settings)

    monkeypatch.setattr(EncoderShim, "encode", counting_encode)
    menuner(*arguments)
    # Once for each of two encoders, and once in each of seven timed tests.
    assert len(encoded) == (2 + 7) * len(MARKED)
    tables = (findings / "tables.md").read_text()
    assert tables.count("\n| ") == 3 * 2 + 4 + 6 + 10
    assert "| add both | +0.76 |" in tables
    names = {path.name for path in findings.iterdir()}
    assert names == {"tables.md", "disagreements.html", "features.svg", "pretraining.svg"}

    shutil.rmtree(runs / "softmax-base")
    assert menuner(*arguments).count("is up to date") == 8
    assert (runs / "softmax-base/model-best").is_dir()


@pytest.mark.parametrize(
    ("config", "blocks"),
    [
        ("bert", "frozen_encoder bilstm crf"),
        ("bert-pos", "frozen_encoder tag_embed bilstm crf"),
        ("bert-characters", "char_cnn frozen_encoder bilstm crf"),
        ("attention", "char_cnn frozen_encoder tag_embed bilstm self_attention crf"),
        ("softmax", "tuned_encoder softmax"),
    ],
)
def test_each_config_has_the_papers_blocks(config, blocks):
    config = spacy.util.load_config(ROOT / f"configs/ablations/{config}.cfg", interpolate=True)
    model = spacy.registry.resolve({"model": config["components"]["menu_ner"]["model"]})["model"]
    assert [layer.name for layer in model.layers if layer.name != "dropout"] == blocks.split()
