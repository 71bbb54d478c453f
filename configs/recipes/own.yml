# Your own export, which is split: menuner run own --vars.train export.zip
# It pretrains only if you name raw reviews too: --vars.reviews reviews/
extends: default
needs: train
vars:
  train: ""
  dev: ""
  test: ""
  reviews: ""
