"""What is done with a pipeline's answers: extraction, the report and evaluation."""
