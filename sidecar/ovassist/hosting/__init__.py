"""A role's life: its model is fetched, loaded, tested, served, recovered and changed."""
