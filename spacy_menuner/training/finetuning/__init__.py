"""Teaching the encoder the labels, before it is frozen."""
