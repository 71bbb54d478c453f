# Genes in biomedical abstracts.
extends: domain
vars:
  recipe: ${vars.domain_model}-${vars.dataset}
  dataset: bc2gm
  terms: BC2GM is under CC BY 4.0
  train: ${vars.data}/bc2gm/train.tsv
  dev: ${vars.data}/bc2gm/devel.tsv
  test: ${vars.data}/bc2gm/test.tsv
  train_steps: 5000
  domain_dropout: 0.25
if_present:
  domain_text: ${vars.data}/pubmed
