refused-sanction-yourself = You cannot do that to yourself. Ask someone else who moderates here.
refused-sanction-upward = { $player } has more rights in this server than you, so you cannot do that to them.
refused-rank-unknown = Discord did not say what rights { $player } has, so nothing changed. Try again in a moment.
refused-practice-too-fast = You have been dealt { $most } practice rounds in the last hour, which is the limit. Try again later.
refused-lobbies-too-fast = You have opened { $most } tables in the last hour, which is the limit. You can still join one.
refused-exports-too-fast = You have exported { $most } times in the last hour, which is the limit. Try again later.
noted-banned = { $name } was banned.
noted-banned-you = You were banned.
