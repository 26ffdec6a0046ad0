"""What screens are made of: blocks, messages, text, translation and art."""
