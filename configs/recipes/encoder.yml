# Add it to a domain's recipe, to train the default recipe's model in place of one over vectors:
# menuner run laptop-2014+encoder
extends: [domain, default]
workflow: fit
vars:
  recipe: menuner-${vars.dataset}
  config: configs/default.cfg
  reviews: ${vars.domain_text}
