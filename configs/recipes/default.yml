# The default recipe's model and budget, for others to extend.
vars:
  encoder: roberta-base
  layers: 8
  pretrain_steps: 250
  pretrain_focus: corpus/${vars.recipe}/train.spacy
  finetune_copies: 3
  finetune_learn_rate: 0.0001
  train_steps: 400
  eval_steps: 200
# With no raw text it does not pretrain, but the step still takes a file.
without:
  reviews:
    pretrain_steps: 0
    reviews: assets/starter/reviews.txt
