"""Routing and answering taps and commands, checking access, and keeping drafts."""
