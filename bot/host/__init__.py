"""What the bot does for the person who hosts it, beside the games."""
