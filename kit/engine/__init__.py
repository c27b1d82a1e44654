"""What all games share: options, dice, replay and simulation."""
