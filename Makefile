# The recipes. Add or change project variables with VARS: make full VARS="--vars.gpu_id 0"
PYTHON ?= python3
VENV ?= .venv
# A folder of the papers' corpora, as docs/data.md lays it out. The default one is downloaded.
DATA ?= assets/paper
# For `make own`: your annotations, and raw reviews if you have many.
EXPORT ?=
REVIEWS ?=
# For `make domain`: a benchmark of domains.mk, or a name for your own TRAIN, DEV and TEST files.
DATASET ?= ncbi-disease
# A config of configs/domains, or menuner for the default recipe.
MODEL ?= mdsa
# A pipeline that labels the domain's raw text, for MODEL to learn from too.
TEACHER ?=
VARS ?=

BIN = $(VENV)/bin
SAMPLE = We split the pad see ew and a green papaya salad. My son only ate the garlic naan!
# The paper's file names are swapped: valid.txt is its test set.
PAPER_DATA = --vars.corpus_name "the MenuNER corpus" --vars.reviews "$(DATA)/reviews" \
	--vars.train "$(DATA)/menuner/train.txt" --vars.dev "$(DATA)/menuner/test.txt" \
	--vars.test "$(DATA)/menuner/valid.txt"
OWN_DATA = --vars.corpus_name "$(notdir $(EXPORT))" --vars.train corpus/own/split/train.spacy \
	--vars.dev corpus/own/split/dev.spacy --vars.test corpus/own/split/test.spacy \
	$(if $(REVIEWS),--vars.reviews "$(REVIEWS)",--vars.pretrain_steps 0)
DEFAULT_RECIPE = --vars.encoder roberta-base --vars.layers 8 --vars.pretrain_steps 250 \
	--vars.finetune_copies 3 --vars.train_steps 400 --vars.eval_steps 200
FULL = $(DEFAULT_RECIPE) $(PAPER_DATA) --vars.pretrain_focus corpus/full/train.spacy \
	--vars.names assets/starter/names.txt --vars.mined_sentences 3000 \
	--vars.extra corpus/starter.spacy --vars.negatives 0.25 \
	--vars.gate corpus/full/finetune.spacy --vars.card docs/model-card.md
# The paper's model, on budgets that suit a CPU. docs/workflow.md gives the paper's own.
PAPER = $(PAPER_DATA) --vars.config configs/paper.cfg --vars.layers 0 --vars.precision float \
	--vars.pretrain_steps 1000 --vars.pretrain_batch_size 8 --vars.pretrain_max_length 256 \
	--vars.pretrain_learn_rate 0.00003 --vars.pretrain_dropout dropout \
	--vars.finetune_epochs 0 --vars.swap 0 --vars.case 0 --vars.typo 0 \
	--vars.train_steps 2610 --vars.eval_steps 87

ABLATIONS = $(PAPER) --vars.ablation_epochs 4 --vars.ablation_tuning_epochs 1

# A workflow, a recipe and its variables. spaCy has one lock file for a project. A link gives
# each recipe its own, so that running one does not make the others start again.
define run
	ln -sf project-$(2).lock project.lock; trap 'ln -sf project-starter.lock project.lock' EXIT; \
	$(BIN)/python -m spacy project run $(1) . --vars.recipe $(2) $(3) $(VARS)
endef

# Downloads some folders of the default DATA.
fetch = $(if $(and $(1),$(filter assets/paper,$(DATA))),$(BIN)/menuner fetch $(1:%=--only $(DATA)/%))

.PHONY: starter full small paper ablations own data test

starter: $(VENV)/.installed
	$(call run,all,starter)
	$(BIN)/menuner tag "$(SAMPLE)"

full: data
	$(call run,all,full,$(FULL))
	$(BIN)/menuner tag "$(SAMPLE)"

small: full
	$(call run,distill,full,$(FULL))
	$(BIN)/menuner tag --model en_menuner_sm "$(SAMPLE)"

paper: data
	$(call run,all,paper,$(PAPER))
	$(BIN)/menuner tag "$(SAMPLE)"

ablations: data
	$(call run,ablations,paper,$(ABLATIONS))

own: $(VENV)/.installed
	$(if $(EXPORT),,$(error name your annotations: make own EXPORT=export.zip))
	$(BIN)/menuner split "$(EXPORT)" corpus/own/split
	$(call run,all,own,$(DEFAULT_RECIPE) --vars.pretrain_focus corpus/own/train.spacy $(OWN_DATA))
	$(BIN)/menuner tag "$(SAMPLE)"

data: $(VENV)/.installed
	$(call fetch,menuner reviews)

test: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist worksteal

$(VENV)/.installed: setup.cfg constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@

include domains.mk
