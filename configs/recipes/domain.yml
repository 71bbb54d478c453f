# MDSA-CNN on your own domain: menuner run domain --vars.train train.conll --vars.test test.conll
workflow: mdsa
needs: [train, test]
vars:
  recipe: ${vars.domain_model}-${vars.dataset}
  corpus_name: ${vars.dataset}
  train: ""
  dev: ""
  test: ""
  opinions: none
  config: configs/domains/${vars.domain_model}.cfg
  domain_vectors: training/vectors-${vars.dataset}
  train_steps: 2000
  frozen_layers: 0
  eval_steps: 500
