"""What is asked of a worker: to load a model, and then the work of its role."""
