"""Keep released names working after a rename: each resolves on demand to its new name, with a warning.

The table is in `renamed.py`. `bot/__init__.py` calls `install`, and nothing is done for a row until its
module is imported.
"""

from bot.released.import_hook import install
from bot.released.warning import RenamedWarning

__all__ = ["RenamedWarning", "install"]
