"""How often the agent does what a sentence asks, and nothing else."""
