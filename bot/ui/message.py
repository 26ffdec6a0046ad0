"""A whole message, ready to send and within Discord's limits on text and components."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy, deepcopy
from operator import itemgetter
from typing import Any
from zlib import crc32

from bot.ui.blocks import MOST_COMPONENTS, Block, Kind, check_count, text
from bot.ui.emojis import face_named, stand_in
from bot.ui.text import clip, length

MOST_TEXT = 4000
COMPONENTS_V2 = 1 << 15
EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
_CONTENT = itemgetter("content")


def walk(blocks: Iterable[Block]) -> list[Block]:
    """The blocks and all the blocks inside them, in the order in which they are shown."""
    found = []
    for block in blocks:
        found.append(block)
        if "components" in block:
            inner = block["components"]
            found += inner if block["type"] is Kind.ROW else walk(inner)
            if "accessory" in block:
                found.append(block["accessory"])
    return found


def mark_for(words: str) -> int:
    """A number that fits a component's `id`, well above those that Discord gives out itself."""
    return crc32(words.encode(errors="replace")) % 2**30 + 2**30


def mark_on(sent: Mapping[str, Any]) -> int | None:
    """The mark of a message as Discord returns it."""
    if sent.get("content"):
        return mark_for(sent["content"])
    return next((block.get("id") for block in sent.get("components") or ()), None)


class Message:
    """A Components V2 message. It pings nobody, whatever its text says, and sends no notification."""

    rings = False

    def __init__(self, *blocks: Block, files: Mapping[str, bytes] | None = None) -> None:
        self.blocks, self.files = list(blocks), files or {}
        everything = walk(blocks)
        check_count(len(everything), MOST_COMPONENTS, "components")
        texts = [block for block in everything if "content" in block]
        self.cut = False
        while (excess := length("".join(map(_CONTENT, texts))) - MOST_TEXT) > 0:
            _shorten(max(texts, key=lambda block: length(block["content"])), excess)
            self.cut = True

    @staticmethod
    def saying(content: str) -> "Message":
        return Message(text(content))

    def mark(self, nonce: str) -> int:
        """A number by which to find the message in a channel if the answer to sending it is lost."""
        return mark_for(nonce)

    def marked(self, nonce: str) -> "Message":
        """A copy with its mark as the first block's `id`, since Discord does not keep a nonce."""
        twin = copy(self)
        twin.blocks = [*(block | {"id": mark_for(nonce)} for block in self.blocks[:1]), *self.blocks[1:]]
        return twin

    def payload(self) -> dict[str, Any]:
        return {
            "components": self.blocks,
            "flags": COMPONENTS_V2,
            "allowed_mentions": {"parse": []},
            "attachments": [{"id": index, "filename": name} for index, name in enumerate(self.files)],
        }

    def in_unicode(self) -> "Message":
        """A copy for when Discord refuses an emoji: controls keep only the cards' Unicode stand-ins."""
        blocks = deepcopy(self.blocks)
        for block in walk(blocks):
            for holder in block.get("options", [block]):
                if "id" in (emoji := holder.pop("emoji", {})):
                    holder["emoji"] = {"name": stand_in(face_named(emoji["name"]) or "BACK")}
        return Message(*blocks, files=self.files)


class Notice(Message):
    """A plain text message, the only kind whose words reach a push notification. It pings those named."""

    rings = True

    def __init__(self, content: str, *blocks: Block, pinging: int | Sequence[int] | None = None) -> None:
        super().__init__(*blocks)
        people = [pinging] if isinstance(pinging, int) else pinging or ()
        self._content, self._pinged = content, [str(user_id) for user_id in people if user_id]

    def mark(self, nonce: str) -> int:
        """A notice may have no block to carry a mark, so it is found by its text."""
        return mark_for(self._content)

    def payload(self) -> dict[str, Any]:
        mentions = {"parse": [], "users": self._pinged}
        return {"content": self._content, "components": self.blocks, "allowed_mentions": mentions}

    def in_unicode(self) -> Message:
        return self


def _shorten(block: Block, excess: int) -> None:
    """Shorten text by whole lines first, so that a cut does not expose formatting that was escaped."""
    kept, _, _ = block["content"].removesuffix("\n…").rpartition("\n")
    block["content"] = (
        f"{kept}\n…" if kept else clip(block["content"], max(2, length(block["content"]) - excess))
    )
