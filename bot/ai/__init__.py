"""Computer players. They know a seat's view and the events it saw, and nothing else."""
