labelled = { $label } : { $text }
