"""The program that fits the weights of `hard`. Nothing here runs in the bot."""
