"""Recipes, which are files of the project's variables, and the folder that they run in."""
