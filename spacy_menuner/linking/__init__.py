"""Which dish a mention is: in the catalogue, and on a menu. It needs no model."""
