"""Pictures for a screen."""
