"""The three ways in which the page reaches a player. They decide no rule.

`server` is `boggle serve`; `worker` runs in the app's browser; and `site` builds that app.
"""
