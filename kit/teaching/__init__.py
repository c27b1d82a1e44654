"""What a game provides for pages: its equipment, examples, problems and guide."""
