## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Backups are not erased. The bot's daily ones keep your data until they are replaced, normally in { $days } days. Any other backup keeps it for as long as whoever runs the bot keeps that.
forget-backups-old = Backups are not erased. The bot has stopped making daily ones, but the old ones, and any others, keep your data for as long as whoever runs the bot keeps them.
forget-backups-none = The bot makes no daily backups. Any other backup is not erased, and keeps your data for as long as whoever runs the bot keeps it.
