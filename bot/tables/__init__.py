"""A table's lobby, seats and deadlines, and `OpenTables`, through which every change goes."""
