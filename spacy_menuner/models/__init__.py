"""The Thinc blocks that a config joins into a model."""
