"""Not doing work twice: skipping what is finished, and resuming what was killed."""
