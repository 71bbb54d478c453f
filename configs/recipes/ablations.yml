# The paper's nine systems, over the encoder that the paper recipe adapts.
extends: paper
workflow: ablations
vars:
  recipe: paper
  ablation_epochs: 4
  ablation_tuning_epochs: 1
