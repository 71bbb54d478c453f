"""What a packaged pipeline runs: word pieces, the int8 encoder and the decoder. No torch."""
