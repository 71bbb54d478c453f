"""Making a pipeline: data, encoders, export, packaging, and the recipes that run them."""
