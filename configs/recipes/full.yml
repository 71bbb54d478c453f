# Our best for a CPU, on the paper's corpus.
extends: [default, paper-data]
vars:
  pretrain_steps: 125
  opinions: all
  opinion_epochs: 2
  names: assets/starter/names.txt
  mined_sentences: 3000
  # corpus/starter.spacy would add the dishes of the written reviews.
  extra: corpus/starter-sentences.spacy
  negatives: 0.25
  gate: corpus/${vars.recipe}/finetune.spacy
  card: docs/model-card.md
