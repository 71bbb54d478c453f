title: spacy-menuner
description: >
  Trains and installs `en_menuner`, which finds dish names in restaurant reviews. The variables
  below are the starter recipe. Change one with `spacy project run all . --vars.NAME VALUE`;
  the Makefile holds the other recipes.

vars:
  # Names the output folders, and goes into the pipeline's meta.
  recipe: starter
  corpus_name: the model-labelled starter corpus
  version: 0.1.0

  train: assets/starter/train.iob
  dev: assets/starter/dev.iob
  test: assets/starter/test.iob
  reviews: assets/starter/reviews.txt

  encoder: bert-base-cased
  # The encoder's lowest layers to keep. 0 keeps them all.
  layers: 6
  pretrain_steps: 30
  pretrain_batch_size: 32
  pretrain_max_length: 128
  pretrain_learn_rate: 0.0001
  # A .spacy corpus. If named, only sentences with words of its entities are read.
  pretrain_focus: ""

  # A pipeline to take the tagger from, such as en_core_web_sm. If empty, one is learned.
  tagger: ""
  tagger_steps: 600

  config: configs/default.cfg
  train_steps: 600
  eval_steps: 200
  seed: 0
  gpu_id: -1

directories: [corpus, training, metrics, packages]

workflows:
  all: [convert, pretrain, tagger, train, evaluate, package, install]

commands:
  - name: convert
    help: Convert the annotations to spaCy corpora.
    script:
      - python -m spacy_menuner convert "${vars.train}" "corpus/${vars.recipe}/train.spacy"
      - python -m spacy_menuner convert "${vars.dev}" "corpus/${vars.recipe}/dev.spacy"
      - python -m spacy_menuner convert "${vars.test}" "corpus/${vars.recipe}/test.spacy"
    # Without the slashes, which paths ignore, spaCy joins the three into one name.
    deps: ["${vars.train}/", "${vars.dev}/", "${vars.test}/"]
    outputs:
      - corpus/${vars.recipe}/train.spacy
      - corpus/${vars.recipe}/dev.spacy
      - corpus/${vars.recipe}/test.spacy

  - name: pretrain
    help: Adapt the encoder to raw reviews, leaving out the dev and test text.
    script:
      - >-
        python -m spacy_menuner pretrain "${vars.reviews}" "training/${vars.recipe}/encoder"
        --encoder "${vars.encoder}" --layers ${vars.layers} --steps ${vars.pretrain_steps}
        --batch-size ${vars.pretrain_batch_size} --max-length ${vars.pretrain_max_length}
        --learn-rate ${vars.pretrain_learn_rate} "--focus=${vars.pretrain_focus}"
        --gpu-id ${vars.gpu_id}
        --exclude "corpus/${vars.recipe}/dev.spacy" --exclude "corpus/${vars.recipe}/test.spacy"
    deps: ["corpus/${vars.recipe}/dev.spacy", "corpus/${vars.recipe}/test.spacy"]
    outputs: ["training/${vars.recipe}/encoder"]
    # The command skips finished work itself. As a dep, the reviews would be read into memory.
    no_skip: true

  - name: tagger
    help: Source or learn the part-of-speech tagger.
    script:
      - python -m spacy_menuner convert assets/starter/train.iob corpus/starter-tags.spacy
      - >-
        python -m spacy_menuner tagger "corpus/${vars.recipe}/train.spacy"
        "training/${vars.recipe}/tagger" "--source=${vars.tagger}"
        --fallback corpus/starter-tags.spacy --steps ${vars.tagger_steps}
    deps: ["corpus/${vars.recipe}/train.spacy", assets/starter/train.iob]
    outputs: ["training/${vars.recipe}/tagger"]

  - name: train
    help: Train the menu_ner component.
    script:
      - >-
        python -m spacy train "${vars.config}" --output "training/${vars.recipe}"
        --paths.train "corpus/${vars.recipe}/train.spacy"
        --paths.dev "corpus/${vars.recipe}/dev.spacy"
        --paths.encoder "training/${vars.recipe}/encoder"
        --paths.tagger "training/${vars.recipe}/tagger"
        --training.max_steps ${vars.train_steps} --training.eval_frequency ${vars.eval_steps}
        --system.seed ${vars.seed} --gpu-id ${vars.gpu_id}
    deps:
      - ${vars.config}
      - corpus/${vars.recipe}/train.spacy
      - corpus/${vars.recipe}/dev.spacy
      - training/${vars.recipe}/encoder
      - training/${vars.recipe}/tagger
    outputs: ["training/${vars.recipe}/model-best"]

  - name: evaluate
    help: Score the dev and test sets as raw text, and list the dev errors.
    script:
      - >-
        python -m spacy_menuner evaluate "training/${vars.recipe}/model-best"
        "corpus/${vars.recipe}/dev.spacy" --train "corpus/${vars.recipe}/train.spacy"
        --output "metrics/${vars.recipe}/dev.json" --errors "metrics/${vars.recipe}/dev.html"
        --gpu-id ${vars.gpu_id}
      - >-
        python -m spacy_menuner evaluate "training/${vars.recipe}/model-best"
        "corpus/${vars.recipe}/test.spacy" --train "corpus/${vars.recipe}/train.spacy"
        --output "metrics/${vars.recipe}/test.json" --gpu-id ${vars.gpu_id}
    deps:
      - training/${vars.recipe}/model-best
      - corpus/${vars.recipe}/dev.spacy
      - corpus/${vars.recipe}/test.spacy
    outputs:
      - metrics/${vars.recipe}/dev.json
      - metrics/${vars.recipe}/dev.html
      - metrics/${vars.recipe}/test.json

  - name: package
    help: Build the en_menuner wheel.
    script:
      - >-
        python -m spacy_menuner package "training/${vars.recipe}/model-best"
        "packages/${vars.recipe}" --version ${vars.version} --recipe "${vars.recipe}"
        --corpus "${vars.corpus_name}"
    deps: ["training/${vars.recipe}/model-best"]
    outputs: ["packages/${vars.recipe}/en_menuner-${vars.version}-py3-none-any.whl"]

  - name: install
    help: Install the wheel, in place of any other en_menuner.
    script:
      - >-
        python -m pip install --quiet --force-reinstall --no-deps --no-index
        "packages/${vars.recipe}/en_menuner-${vars.version}-py3-none-any.whl"
    deps: ["packages/${vars.recipe}/en_menuner-${vars.version}-py3-none-any.whl"]
    # Another recipe may have installed its own since.
    no_skip: true

# For `make full` and `make paper`. docs/data.md gives their terms.
assets:
  - dest: assets/paper/menuner/train.txt
    url: https://raw.githubusercontent.com/geo47/MenuNER/6e69b54410b1fce8877b57512d40a80e77f1bbb7/data/menu/train.txt
    checksum: f6f4c572f2bc0028fd7bc398184514b6
    description: The paper's training set.
    extra: true
  - dest: assets/paper/menuner/test.txt
    url: https://raw.githubusercontent.com/geo47/MenuNER/6e69b54410b1fce8877b57512d40a80e77f1bbb7/data/menu/test.txt
    checksum: 75e36aa3998216b288c59c50a8c28781
    description: The paper's dev set, despite its name.
    extra: true
  - dest: assets/paper/menuner/valid.txt
    url: https://raw.githubusercontent.com/geo47/MenuNER/6e69b54410b1fce8877b57512d40a80e77f1bbb7/data/menu/valid.txt
    checksum: 42e015bbc04d12c3f609840e0a4ea7a7
    description: The paper's test set, despite its name.
    extra: true
  # Yelp reviews, one a line. The commit in each URL fixes the content; no checksum is recorded.
  - dest: assets/paper/reviews/indian.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/Indian.txt
    extra: true
  - dest: assets/paper/reviews/afghan.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/Afghan.txt
    extra: true
  - dest: assets/paper/reviews/cantonese.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/Cantonese.txt
    extra: true
  - dest: assets/paper/reviews/ethiopian.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/Ethiopian.txt
    extra: true
  - dest: assets/paper/reviews/german.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/German.txt
    extra: true
  - dest: assets/paper/reviews/hawaiian.txt
    url: https://raw.githubusercontent.com/ananthajanakiraman/Yelp-Reviews-Mining/042962a04f6a8a70c0134d99ed2a51473bfb9d15/Data/Hawaiian.txt
    extra: true
  - dest: assets/paper/reviews/pakistani.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/Pakistani.txt
    extra: true
  - dest: assets/paper/reviews/british.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/British.txt
    extra: true
  - dest: assets/paper/reviews/caribbean.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/Caribbean.txt
    extra: true
  - dest: assets/paper/reviews/filipino.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/Filipino.txt
    extra: true
  - dest: assets/paper/reviews/latinamerican.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/LatinAmerican.txt
    extra: true
  - dest: assets/paper/reviews/turkish.txt
    url: https://raw.githubusercontent.com/igormilla/dataminingcapstone/8724dc127f231173c2c3bebc0ba1c6927e047ead/t2/coisines/Turkish.txt
    extra: true
