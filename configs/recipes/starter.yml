# A first pipeline, from the corpus that comes with the project: project.yml as it is.
workflow: all
