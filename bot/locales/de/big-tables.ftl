lobby-big = An einem großen Tisch passen eine Runde und kurze Züge am besten. Der Host kann beides ändern.
label-wait-for-seat = Auf einen Platz warten
refused-queue-full = Alle { $most } Plätze sind besetzt, und die Warteliste ist voll.
refused-too-many-computers = An einem Tisch spielen höchstens { $most } Computer.
you-wait-for-seat = Alle Plätze sind besetzt. Du bist dabei, sobald beim Geben einer frei ist. Endet die Partie vorher, tippe auf **Revanche**.
you-got-a-seat = Ein Platz war frei, er gehört dir.
waiting-for-seats = Warten auf einen Platz: { $count }
far-hand = Verfolge das Spiel am Tisch. Kurz vor deinem Zug siehst du es hier.
far-hand-resting = Aktualisiert sich, wenn du dran bist oder auf **Mehr** tippst.
turns-away = { $count ->
    [1] Gleich bist du dran
    [2] Noch { $count } Züge
   *[other] Noch etwa { $count } Züge
}
