"""Reading the menus that users bring."""
