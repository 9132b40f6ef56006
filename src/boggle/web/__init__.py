"""The browser game: a JSON API over the game core, and the page that uses it. It decides no rule."""
