"""The dishes, drinks and ingredients that ship with the package. See docs/catalogue.md."""
