# Diseases in biomedical abstracts.
extends: domain
vars:
  recipe: ${vars.domain_model}-${vars.dataset}
  dataset: ncbi-disease
  terms: NCBI-disease is under CC BY 4.0
  train: ${vars.data}/ncbi-disease/train.tsv
  dev: ${vars.data}/ncbi-disease/devel.tsv
  test: ${vars.data}/ncbi-disease/test.tsv
  train_steps: 2500
  domain_dropout: 0.25
if_present:
  domain_text: ${vars.data}/pubmed
