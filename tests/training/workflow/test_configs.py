import spacy

from support import ROOT, make_examples


def test_the_papers_config_builds_the_papers_model(bert, saved_pipeline):
    overrides = {"paths.encoder": str(bert), "paths.tagger": str(saved_pipeline)}
    config = spacy.util.load_config(ROOT / "configs/paper.cfg", overrides, interpolate=True)
    nlp = spacy.blank("en")
    component = nlp.add_pipe(
        "menu_ner", config={"model": config["components"]["menu_ner"]["model"]}
    )
    component.initialize(lambda: make_examples(nlp))
    bilstm = next(node for node in component.model.walk() if node.name == "bilstm")
    sizes = [(lstm.input_size, lstm.hidden_size) for lstm in bilstm.shims[0].module.forwards]
    assert sizes == [(32 + 60 + 100, 512), (1024, 512)]
