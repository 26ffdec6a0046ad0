"""Running tournament nights on Discord: their timers, threads and messages."""
