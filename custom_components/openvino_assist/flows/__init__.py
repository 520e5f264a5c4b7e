"""The parts of the config, options and subentry flows."""
