# The MenuNER paper's corpus, for others to extend.
vars:
  corpus_name: the MenuNER corpus
  terms: research only, as the MenuNER corpus and Zomato's reviews state no licence, and Yelp's dataset terms apply
  train: ${vars.data}/menuner/train.txt
  # The file names are swapped: valid.txt is the paper's test set.
  dev: ${vars.data}/menuner/test.txt
  test: ${vars.data}/menuner/valid.txt
  reviews: ${vars.data}/reviews
