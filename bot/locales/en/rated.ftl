# Whether a match is rated. The first lines stand in a lobby's small print, and under a result.

rated = Rated
lobby-rated-from-two = Rated with 2+
unrated-casual = Not rated: a casual table
unrated-other_rules = Not rated: this server rates only its default rules
unrated-not_an_event = Not rated: this server rates only events
unrated-too_few_people = Not rated: that takes two people, and computers are never ranked
unrated-no_round = Not rated: no round was finished
unrated-interrupted = Not rated: nobody gains by leaving, stopping or kicking
rated-in-part = Rated only where a rating is shown: nobody gains by leaving, stopping or kicking
rated-as-a-loss = No round was finished, so nobody gains. Breaking it off counts as a loss
label-play-casual = Casual
play-casual-means = Not rated. Everyone who has joined is asked to approve.
label-play-rated = Rated
play-rated-means = Counts for the leaderboard. Everyone who has joined is asked to approve.
stop-or-last-round = A player who stops a match gains nothing by it. **Last round**, under More on a hand, ends one fairly for everyone.

## /uno server

server-rated = **Rated matches.** A change applies to new lobbies.
server-rated-all = All matches are rated
server-rated-default_rules = Only matches under the default rules
server-rated-events = Only events are rated
