# Follows the paper's labels, to be compared with it. It is too slow to serve, and is not installed.
extends: [default, paper-data]
workflow: fit
vars:
  encoder: roberta-large
  layers: 18
  frozen_layers: 8
  pretrain_steps: 0
  opinions: none
  opinion_epochs: 0
  negatives: 0.25
  finetune_learn_rate: 0.00005
