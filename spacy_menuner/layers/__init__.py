"""PyTorch modules. No spaCy here."""
