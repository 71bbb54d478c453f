"""Readying a trained pipeline to serve: calibration, an int8 graph and a gate."""
