## A copy of a hand that is not kept current

hand-moved-dm = Your hand moved to your DMs.
hand-moved-channel = Your hand moved to [the table's channel]({ $link }). **{ label-my-hand }** opens it there.
hand-moved-copy = Your hand moved to another message in this channel.
hand-moved-nowhere = This copy of your hand has stopped updating.
label-hand-back = Bring it back here

## On the hands

table-keeps-vanishing = The table keeps being deleted, so the bot has stopped posting it. Play goes on here. `/uno table` tries again.

## To the people in a lobby

lobby-keeps-vanishing = The lobby keeps being deleted, so the bot has stopped posting it. You keep your seat, and `/uno table` tries again.

## An export

refused-upload-failed = The file did not get through to Discord. Try again in a moment.
