# Whether a match is rated. The first lines stand in a lobby's small print, and under a result.

rated = Rated
lobby-is-rated = This match is rated
# After "Players (1/10)", while fewer than two people have joined. Keep it short.
lobby-rated-from-two = Rated with 2+ people
unrated-casual = Not rated: a casual table
unrated-other_rules = Not rated: this server rates only its default rules
unrated-not_an_event = Not rated: this server rates only events
unrated-too_few_people = Not rated: that takes two people, and computers are never ranked
unrated-no_round = Not rated: no round was finished
unrated-interrupted = Not rated: nobody gains by leaving, stopping or kicking
rated-in-part = Rated only where a rating is shown: nobody gains by leaving, stopping or kicking
rated-as-a-loss = No round was finished, so nobody gains. Breaking it off counts as a loss
# These two are choices in the lobby's menu.
label-play-casual = Casual
play-casual-means = Not rated. Everyone who has joined is asked to approve.
label-play-rated = Rated
play-rated-means = Counts for the leaderboard. Everyone who has joined is asked to approve.
stop-or-last-round = Stopping a match never raises your own rating. To end one fairly for everyone, tap **More** on your hand, then **Last round**.

## /uno server

server-rated = **Rated matches.** A change applies to new lobbies.
server-rated-all = All matches are rated
server-rated-default_rules = Only matches under the default rules
server-rated-events = Only events are rated
