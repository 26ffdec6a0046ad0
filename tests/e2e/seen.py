"""A message as a person reads it. It is live: after an edit it reads the new way."""

from bot.ui.message import walk


class Seen:
    def __init__(self, raw):
        self.raw, self.id, self.channel_id = raw, raw.id, raw.channel_id

    def blocks(self, *kinds):
        return [block for block in walk(self.raw.components) if block["type"] in kinds]

    @property
    def text(self):
        parts = filter(None, [self.raw.content, *(block["content"] for block in self.blocks(10))])
        return "\n".join(parts).replace("\u00a0", " ").replace("\u2060", "")

    @property
    def labelled(self):
        """The buttons, other than reactions, which have only a picture."""
        return [button for button in self.blocks(2) if button.get("label")]

    @property
    def labels(self):
        return [button["label"] for button in self.labelled]

    @property
    def enabled(self):
        return [button["label"] for button in self.labelled if not button.get("disabled")]

    def button(self, label):
        found = [button for button in self.labelled if button["label"] == label]
        assert found, f"no {label!r} among {self.labels} under:\n{self.text}"
        return found[0]

    @property
    def menus(self):
        return self.blocks(3)

    @property
    def options(self):
        return [option["label"] for menu in self.menus for option in menu["options"]]

    @property
    def private(self):
        return self.raw.is_ephemeral

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"
