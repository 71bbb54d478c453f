# SemEval 2016's restaurant reviews.
extends: domain
vars:
  recipe: ${vars.domain_model}-${vars.dataset}
  dataset: restaurant-2016
  terms: research only, as SemEval's corpus states no licence
  train: ${vars.data}/semeval2016/ABSA16_Restaurants_Train_SB1_v2.xml
  test: ${vars.data}/semeval2016/EN_REST_SB1_TEST.xml.gold
if_present:
  domain_text: ${vars.data}/reviews
