"""Whether a person is looking at the game. Discord does not say, so it is judged by their taps."""

from dataclasses import dataclass

SILENT_SECONDS = 3 * 60
_THINKS_KEPT = 12


@dataclass(slots=True)
class Attention:
    """What one person's taps at one table have shown. It is not saved."""

    heard_at: float | None = None
    needed_reminding: bool = False
    """Whether their last turn had to wait for a reminder."""
    thinks: tuple[float, ...] = ()
    """The seconds that their latest moves took."""

    def looked_away(self, asked_at: float) -> bool:
        silent = self.heard_at is not None and asked_at - self.heard_at >= SILENT_SECONDS
        return silent or self.needed_reminding

    def thought_for(self, seconds: float) -> None:
        self.thinks = (*self.thinks, seconds)[-_THINKS_KEPT:]
