# Add it to a domain's recipe, to learn from a teacher's labels of the raw text too:
# menuner run laptop-2014+taught --vars.teacher PIPELINE
extends: domain
workflow: mdsa-taught
needs: [teacher, domain_text]
vars:
  recipe: ${vars.domain_model}-${vars.dataset}-taught
  # Its labels make a larger corpus, which needs more steps and less dropout.
  train_steps: 4500
  domain_dropout: 0.25
  swap: 0.2
  case: 0
  typo: 0
