"""Questions about numbers, which any game can use. Each file's words are in the template of its name, in tasks/."""
