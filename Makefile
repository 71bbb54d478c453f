# Shorthands for `menuner run`, in a virtual environment. The recipes are in configs/recipes/.
# Change project variables with VARS: make full VARS="--vars.gpu_id 0"
PYTHON ?= python3
VENV ?= .venv
DATASET ?= ncbi-disease
MODEL ?= mdsa
# Not from the environment, which may use these names for other things.
$(foreach name,TRAIN DEV TEST TEXT STEPS DROPOUT LAYER ANNOTATOR UNFINISHED,$(eval $(name) =))

BIN = $(VENV)/bin
SAMPLE = We split the pad see ew and a green papaya salad. My son only ate the garlic naan!
DOMAIN = $(or $(filter laptop-2014 restaurant-2016 ncbi-disease bc2gm,$(DATASET)),domain)
KIND = $(if $(filter menuner,$(MODEL)),+encoder,$(if $(TEACHER),+taught))
# A project variable, if the make variable is set.
var = $(if $($(2)),--vars.$(1) "$($(2))")
MORE = $(call var,data,DATA) $(call var,layer,LAYER) $(call var,annotator,ANNOTATOR) \
	$(call var,unfinished,UNFINISHED) $(VARS)

.PHONY: starter full paper small ablations benchmark own domain test

starter: $(VENV)/.installed
full paper small: $(VENV)/.plots
starter full paper small:
	$(BIN)/menuner run $@ $(MORE)
	$(BIN)/menuner tag --model en_menuner$(if $(filter small,$@),_sm) "$(SAMPLE)"

ablations: $(VENV)/.plots
	$(BIN)/menuner run $@ $(MORE)

benchmark: $(VENV)/.plots
	$(BIN)/menuner run full fit $(MORE)
	$(BIN)/menuner run $@ $(MORE)

own: $(VENV)/.installed
	$(if $(EXPORT),,$(error name your annotations: make own EXPORT=export.zip))
	$(BIN)/menuner run $@ $(call var,train,EXPORT) $(call var,reviews,REVIEWS) $(MORE)
	$(BIN)/menuner tag "$(SAMPLE)"

domain: $(VENV)/.installed $(if $(filter +encoder,$(KIND)),,$(VENV)/.vectors)
	$(if $(and $(TEACHER),$(filter menuner,$(MODEL))),$(error MODEL=menuner takes no TEACHER))
	$(BIN)/menuner run $(DOMAIN)$(KIND) $(call var,dataset,DATASET) $(call var,domain_model,MODEL) \
		$(call var,train,TRAIN) $(call var,dev,DEV) $(call var,test,TEST) \
		$(call var,domain_text,TEXT) $(call var,teacher,TEACHER) \
		$(call var,train_steps,STEPS) $(call var,domain_dropout,DROPOUT) $(MORE)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist worksteal

$(VENV)/.installed: setup.cfg setup.py constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

# An extra of setup.cfg.
$(VENV)/.dev $(VENV)/.plots $(VENV)/.vectors: $(VENV)/.%: $(VENV)/.installed
	$(BIN)/pip install --quiet -c constraints.txt -e '.[$*]'
	touch $@
