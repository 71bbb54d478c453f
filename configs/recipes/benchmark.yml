# Follows the paper's labels, to be compared with it. It goes on from the encoder of `full`.
extends: [default, paper-data]
workflow: fit
vars:
  terms: research only, as are the MenuNER corpus and the pipeline of the recipe full
  encoder: training/full/tuned
  layers: 0
  pretrain_steps: 0
  opinions: none
  opinion_epochs: 0
  negatives: 0.5
  finetune_copies: 2
  finetune_learn_rate: 0.00005
