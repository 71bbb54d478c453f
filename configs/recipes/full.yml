# Our best for a CPU: the project's labels of real reviews, the public opinions and the paper's corpus.
extends: [default, paper-data]
vars:
  pretrain_steps: 125
  opinions: all
  opinion_epochs: 1
  units: 1024
  review_sentences: 7000
  train_steps: 600
  eval_steps: 600
  finetune_copies: 2
  extra: corpus/starter-sentences.spacy
  negatives: 0.25
  gate: corpus/${vars.recipe}/opinions/train.spacy
  card: docs/model-card.md
