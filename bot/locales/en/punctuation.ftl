# A name or a heading, and what is said of it: a Joker and what it does, or a season and who won it.
labelled = { $label }: { $text }
