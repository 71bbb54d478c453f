"""Domain adaptation of an encoder on raw reviews."""
