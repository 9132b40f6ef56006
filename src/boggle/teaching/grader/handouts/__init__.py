"""What each handout asks of its class, and the checks that find out."""
