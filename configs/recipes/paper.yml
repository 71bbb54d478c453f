# The paper's model, on budgets that suit a CPU. docs/workflow.md gives the paper's own.
extends: paper-data
vars:
  config: configs/paper.cfg
  opinions: none
  encoder: bert-base-cased
  precision: float
  pretrain_steps: 1000
  pretrain_batch_size: 8
  pretrain_max_length: 256
  pretrain_learn_rate: 0.00003
  pretrain_dropout: dropout
  finetune_epochs: 0
  opinion_epochs: 0
  swap: 0
  case: 0
  typo: 0
  train_steps: 2610
  eval_steps: 87
