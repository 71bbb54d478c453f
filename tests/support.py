"""What the tests share: a tiny corpus, tiny encoders and a way to train on them."""

import re
import shutil
import string
from pathlib import Path

import spacy
import torch
import transformers
from spacy.training import Example
from tokenizers import ByteLevelBPETokenizer

from spacy_menuner.corpus.docbin import write_docs
from spacy_menuner.corpus.gold import Target, set_targets
from spacy_menuner.corpus.sentences import Sentence, Word
from spacy_menuner.corpus.tokenizer import add_review_rules
from spacy_menuner.runtime.decoding import TagScores
from spacy_menuner.runtime.marginals import Transitions

ROOT = Path(__file__).parent.parent
MARKED = [
    "We loved the [garlic naan] and the [dal].",
    "The [chicken tikka masala] was cold.",
    "Service was slow and the room was loud.",
    "My son only ate [tacos] and [rice].",
    "Try the [mango lassi]!",
    "I had [pad thai], she had [pho].",
    "We will not be back.",
    "[Tacos] were great.",
]
IN_PROCESSES = """
import multiprocessing, sys, spacy, torch
nlp = spacy.load(sys.argv[1])
torch.set_num_threads(2)
torch.randn(500, 500).square().sum()  # starts the thread pool that a fork inherits
def read(docs):
    return [[(e.text, round(e._.menu_score, 2)) for e in doc.ents] for doc in docs]
expected = read(nlp.pipe(sys.argv[2:]))
assert any(expected)
for method in ("fork", "spawn"):
    multiprocessing.set_start_method(method, force=True)
    assert read(nlp.pipe(sys.argv[2:], n_process=2, batch_size=2)) == expected, method
"""


def copy_source(clone):
    """What a build reads. It writes beside that, so no test builds in the real clone."""
    assets = ("assets/starter", "assets/labels", "assets/sample")
    for name in ("spacy_menuner", "slim", "configs", "docs", *assets):
        shutil.copytree(ROOT / name, clone / name)
    for name in ("project.yml", "setup.py", "setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    return clone


def unmark(marked):
    text, entities = "", []
    for i, part in enumerate(re.split(r"[\[\]]", marked)):
        if i % 2:
            name, _, label = part.partition("|")
            entities.append((len(text), len(text) + len(name), label or "MENU"))
            part = name
        text += part
    return text, entities


TEXTS = [unmark(marked)[0] for marked in MARKED]


def make_bert(path, *, next_sentence=True):
    words = sorted({word for text in TEXTS for word in re.findall(r"\w\w+", text)})
    letters = list(string.ascii_letters + string.digits)
    vocab = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters, *string.punctuation]
    vocab += [f"##{letter}" for letter in letters]
    ids = {piece: i for i, piece in enumerate(vocab)}
    transformers.BertTokenizer(vocab=ids, do_lower_case=False).save_pretrained(path)
    model = transformers.BertForPreTraining if next_sentence else transformers.BertForMaskedLM
    return _save_random(model, transformers.BertConfig, len(vocab), path)


def make_roberta(path):
    backend = ByteLevelBPETokenizer()
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    backend.train_from_iterator(TEXTS * 2, 400, special_tokens=special, show_progress=False)
    path.mkdir(exist_ok=True)
    backend.save_model(str(path))
    tokenizer = transformers.RobertaTokenizer.from_pretrained(path)
    tokenizer.save_pretrained(path)
    return _save_random(
        transformers.RobertaForMaskedLM, transformers.RobertaConfig, len(tokenizer), path
    )


def _save_random(model_class, config_class, vocab_size, path):
    torch.manual_seed(0)
    config = config_class(
        vocab_size=vocab_size,
        hidden_size=32,
        num_hidden_layers=4,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=130,
    )
    model_class(config).save_pretrained(path)
    return path


def model_config(encoder, **encoder_settings):
    frozen = {"name": str(encoder), "precision": "float32", **encoder_settings}
    return {
        "@architectures": "menuner.SequenceTagger.v1",
        "features": {
            "encoder": {"@architectures": "menuner.FrozenEncoder.v1", **frozen},
            "characters": {"@architectures": "menuner.CharCNN.v1"},
            "tags": {"@architectures": "menuner.TagEmbed.v1", "width": 8},
        },
        "context": {"bilstm": {"@architectures": "menuner.BiLSTM.v1", "width": 16}},
        "decoder": {"@architectures": "menuner.CRF.v1"},
    }


def blank_pipeline(model):
    """Rules stand in for a tagger."""
    spacy.util.fix_random_seed(0)
    nlp = add_review_rules(spacy.blank("en"))
    ruler = nlp.add_pipe("attribute_ruler", name="tagger")
    nlp.add_pipe("menu_ner", config={"model": model})
    return nlp, ruler


def add_tag_rules(ruler):
    ruler.add([[{}]], {"TAG": "NN"})
    ruler.add([[{"LOWER": {"IN": ["the", "a"]}}]], {"TAG": "DT"})
    ruler.add([[{"IS_PUNCT": True}]], {"TAG": "."})


def make_examples(nlp, marked=MARKED):
    pairs = map(unmark, marked)
    return [Example.from_dict(nlp.make_doc(text), {"entities": spans}) for text, spans in pairs]


def train_pipeline(model, marked=MARKED, steps=60, learn_rate=0.02):
    nlp, ruler = blank_pipeline(model)
    examples = make_examples(nlp, marked)
    optimizer = nlp.initialize(lambda: examples)
    optimizer.learn_rate = learn_rate
    add_tag_rules(ruler)
    for _ in range(steps):
        nlp.update(examples, sgd=optimizer, annotates=["tagger"])
    return nlp


def found(doc):
    return [(entity.start_char, entity.end_char, entity.label_) for entity in doc.ents]


def names(doc):
    return [entity.text for entity in doc.ents]


def scores(doc):
    return [entity._.menu_score for entity in doc.ents]


def write_corpus(path, marked):
    write_docs(path, [example.reference for example in make_examples(spacy.blank("en"), marked)])
    return path


def tag_scores(decoder, emissions, lengths):
    """As of one Doc, with sentences of these lengths."""
    words = (Word(i, "a", "", True) for i in range(sum(lengths)))
    sentences = [Sentence.of(next(words) for _ in range(length)) for length in lengths]
    weights = {name: values.numpy() for name, values in decoder.state_dict().items()}
    return TagScores([sentences], emissions.numpy(), Transitions.of(weights))


JUDGED = [
    (
        "We loved the garlic naan and the dal was not great.",
        [("garlic naan", "positive", ["loved"]), ("dal", "negative", ["not great"])],
    ),
    ("The chicken tikka masala was cold.", [("chicken tikka masala", "negative", ["cold"])]),
    ("My son only ate tacos and rice.", [("tacos", "neutral", []), ("rice", "neutral", [])]),
    ("I had the dal. It was great.", [("dal", "positive", ["great"])]),
    ("I had the dal. It was cold.", [("dal", "negative", ["cold"])]),
]


def judged_doc(nlp, text, gold):
    """A gold Doc, from the name, polarity and opinion words of each dish."""

    def extent(words):
        return text.index(words), text.index(words) + len(words)

    doc = nlp.make_doc(text)
    doc.ents = [doc.char_span(*extent(name), "MENU") for name, *_ in gold]
    set_targets(doc, [Target(*extent(n), p, tuple(map(extent, words))) for n, p, words in gold])
    return doc
