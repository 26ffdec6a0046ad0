"""Drawing: from a table, or what a seat may know of it, to a message. Nothing here sends or changes."""
