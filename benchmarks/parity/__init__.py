"""Whether our agent does the job wherever the agent of Home Assistant does."""
