"""The autograder for Gradescope: the zip that a teacher uploads, and what it does in the container."""
