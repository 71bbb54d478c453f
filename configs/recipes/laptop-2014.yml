# SemEval 2014's laptop reviews.
extends: domain
vars:
  recipe: ${vars.domain_model}-${vars.dataset}
  dataset: laptop-2014
  terms: research only, as SemEval's corpus states no licence
  train: ${vars.data}/semeval2014/Laptop_Train_v2.xml
  test: ${vars.data}/semeval2014/Laptops_Test_Gold.xml
if_present:
  domain_text: ${vars.data}/laptop-reviews
