### Whether a match is rated. The first lines stand in a lobby's small print, and under a result.

rated = Rated
# After "Players (1/10)", while fewer than two people have joined. Keep it short.
lobby-rated-from-two = Rated with 2+ people
unrated-casual = Not rated: a casual table
unrated-other_rules = Not rated: this server rates only its default rules
unrated-not_an_event = Not rated: this server rates only events
unrated-too_few_people = Not rated: that takes two people, and computers are never ranked
unrated-no_round = Not rated: no round was finished
unrated-interrupted = Not rated: it was not played to its end by two people
unrated-no_play = Not rated: people played too few cards
unrated-same_opponents = Not rated: one of you has beaten the others 5 times in 24 hours
rated-in-part = Not rated for everyone: nobody gains by leaving, stopping or kicking
rated-as-a-loss = Not played to its end, so nobody gains. Breaking it off counts as a loss
# These two are choices in the lobby's menu.
label-play-casual = Casual
play-casual-means = Not rated. Everyone who has joined is asked to approve.
label-play-rated = Rated
play-rated-means = Counts for the leaderboard. Everyone who has joined is asked to approve.
leaving-is-final = Leaving a rated match in mid-round is final: you cannot join it again.
refused-left-for-good = You left this rated match in mid-round, which is final. You can join the next one.
refused-no-newcomers = This rated match takes no new players. You can join the next one.
# Under a result, so that its ratings are not taken for the season's.
ratings-are-all-time = all-time ratings
ask-stop = Stop this match?
stopping-costs = Nobody wins a stopped match, and a player who stops it can lose rating.
stop-or-last-round = To end one fairly for everyone, tap **More** on your hand, then **Last round**.
