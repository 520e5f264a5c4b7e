"""Constants of the simulated home."""

DOMAIN = "simulated_home"
