# The recipes. Add or change project variables with VARS: make full VARS="--vars.gpu_id 0"
PYTHON ?= python3
VENV ?= .venv
# A folder with menuner/ (the paper's corpus) and reviews/. The default one is downloaded.
DATA ?= assets/paper
VARS ?=

BIN = $(VENV)/bin
SAMPLE = We split the pad see ew and a green papaya salad. My son only ate the garlic naan!
# The paper's file names are swapped: valid.txt is its test set.
PAPER_DATA = --vars.corpus_name "the MenuNER corpus" --vars.reviews "$(DATA)/reviews" \
	--vars.train "$(DATA)/menuner/train.txt" --vars.dev "$(DATA)/menuner/test.txt" \
	--vars.test "$(DATA)/menuner/valid.txt"

# spaCy has one lock file for a project. A link gives each recipe its own, so that running one
# does not make the others start again.
define run
	ln -sf project-$@.lock project.lock; trap 'ln -sf project-starter.lock project.lock' EXIT; \
	$(BIN)/python -m spacy project run all . --vars.recipe $@ $(1) $(VARS)
	$(BIN)/menuner tag "$(SAMPLE)"
endef

.PHONY: starter full paper data test

starter: $(VENV)/.installed
	$(call run)

full: data
	$(call run,$(PAPER_DATA) --vars.encoder roberta-base --vars.layers 8 --vars.pretrain_steps 560 \
		--vars.pretrain_focus corpus/full/train.spacy --vars.train_steps 2000)

# The paper's model, on budgets that suit a CPU. docs/workflow.md gives the paper's own.
paper: data
	$(call run,$(PAPER_DATA) --vars.config configs/paper.cfg --vars.layers 0 \
		--vars.pretrain_steps 1000 --vars.pretrain_batch_size 8 --vars.pretrain_max_length 256 \
		--vars.pretrain_learn_rate 0.00003 --vars.train_steps 2610 --vars.eval_steps 87)

data: $(VENV)/.installed
ifeq ($(DATA),assets/paper)
	$(BIN)/menuner fetch
endif

test: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

$(VENV)/.installed: setup.cfg constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@
