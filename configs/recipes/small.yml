# The full recipe, then en_menuner_sm, which is distilled from it.
extends: full
workflow: [all, distill]
vars:
  recipe: full
