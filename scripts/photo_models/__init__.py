"""Renders pictures of boards, and trains the photo reader's two models on them."""
