"""What buttons and commands do. Each module lists the buttons it answers in `ROUTES`."""
