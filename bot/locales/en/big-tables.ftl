### Tables of more than ten.

lobby-big = A big table goes best with one round and short turns. The host can change both.
label-wait-for-seat = Wait for a seat
refused-queue-full = All { $most } seats are taken, and no more people can wait for one.
refused-too-many-computers = A table takes at most { $most } computers.
you-wait-for-seat = All seats are taken. You are dealt in when one is free at a deal. If the match ends first, tap **Rematch**.
you-got-a-seat = A seat was free, and it is yours.
waiting-for-seats = Waiting for a seat: { $count }
far-hand = Follow the game at the table. It shows here as your turn nears.
far-hand-resting = This updates on your turn, or when you tap **More**.
turns-away = { $count ->
    [1] You are next
    [2] { $count } turns away
   *[other] About { $count } turns away
}
