"""Plain text: its letters and languages, the files and tables that people keep it in, and its display."""
