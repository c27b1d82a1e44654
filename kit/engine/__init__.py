"""What all games share: options, replay and simulation."""
