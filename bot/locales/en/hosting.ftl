# Opening tables, and commands that reach a shelved match.

## Limits and access

refused-too-many-seats = You sit at { $most } open tables, which is the limit. Shelved matches count. Free one with `/uno leave` or `/uno stop` in its channel. The longest unused are in { $channels }.
refused-too-many-tables = This server has { $most } open tables, which is the limit. Shelved matches count. A host or a moderator can free one with `/uno stop` in its channel.
refused-no-access = You cannot use { $channel } at the moment, so nothing changed there.
refused-access-unknown = Discord did not say whether you can use { $channel }, so nothing changed. Try again in a moment.
refused-channel-gone = The bot cannot find that table's channel. `/uno start` opens a table in another.
refused-bot-not-in-thread = The bot is not in the private thread { $channel }, so it could not keep a table up there. Mention { $bot } in the thread to add it, then try again.
refused-cannot-post-there = The bot needs these permissions in { $channel } first: { $missing }.

## Rematches

refused-another-match = Another match is running in { $channel }. Tap Join on its table, or Rematch once it has ended.
refused-another-match-yours = Another match is running in { $channel }, and you are in it.
done-joined-lobby = Another lobby is open in { $channel }, and you have a seat in it.
done-rematch-changed = You have a seat in { $channel }, but the rules have changed. Read them there, then tap { label-approve }.

## Shelved matches. A $match is a shelved-match.

# $progress is a round-of, and $when a time past.
shelved-match = { $progress } · { $names } · paused { $when }
shelved-scores = **The shelved match:** { $match }
shelved-ask-stop =
    ### Stop this shelved match?
    { $match }
    It ends as it stands. This cannot be undone.
shelved-ask-leave =
    ### Leave this shelved match?
    { $match }
    You give up your cards, and the match ends if too few are left. This cannot be undone.
shelved-which-stop = Which shelved match do you want to stop?
shelved-which-leave = Which shelved match do you want to leave?
shelved-which-scores = Which shelved match's scores do you want to see?
shelved-which-resume = Which match do you want to resume?
shelved-more = Older ones, shown once there is room: { $count }
shelved-kept = Cancelled: this did not change the match.
label-shelved-stop = Stop this match
label-shelved-leave = Leave this match
label-shelved-choose = Choose a match
