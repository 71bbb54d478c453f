"""Restaurants, menus, dishes and opinions as a knowledge graph."""
