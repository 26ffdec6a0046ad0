"""A pytest plugin that turns Python's bytecode cache on, since many container images turn it off.

Without the cache, each worker compiles the tests anew, and each process that a test starts compiles the bot.
"""

import os
import sys

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
