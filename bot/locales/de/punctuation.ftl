labelled = { $label }: { $text }
