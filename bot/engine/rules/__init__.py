"""One module for each field of `HouseRules`, under the same name.

Its `amend(ruleset, value)` is called when a table has set the rule to anything but the official value.
"""
