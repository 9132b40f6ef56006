"""The two handouts' own interfaces. They fix their method names, so this package alone uses camelCase."""
