## Slow tables

reminder-result = Eine Uno-Runde ist vorbei. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“: { $place }
reminder-result-mention = { $mention } die Runde ist vorbei. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“.
warning = Deine Zugzeit bei Uno läuft bald ab: { $place }
warning-mention = { $mention } deine Zugzeit läuft bald ab.
warning-result = Die anderen können bald die nächste Uno-Runde starten. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“: { $place }
warning-result-mention = { $mention } die anderen können bald die nächste Runde starten. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“.
next-deal-slow = Ausgeteilt wird, sobald alle bereit sind. Fristende: { $when }. Wer danach noch mal auf **Nächste Runde** tippt, startet, ohne auf den Rest zu warten.
unseen-result = 🏁 **Runde { $number }** · Sieg: { $name } · Stand: { $totals }

## Why a match is paused

paused-asked = Der Host oder ein Mod hat die Partie pausiert.
paused-all_away = Die Partie pausiert, weil alle gegangen sind oder zweimal in Folge ihre Zeit überschritten haben.
paused-idle = Die Partie pausiert, weil mindestens einen Tag lang niemand einen Zug gemacht hat.
paused-unattended = Die Partie pausiert, weil sie lange lief, ohne dass jemand getippt hat.
paused-how-to-go-on = Wer mitspielt, kann auf „Fortsetzen“ tippen.

## Settings

setting-forced_moves = **Wenn nur ein Zug möglich ist, etwa Ziehen**
setting-forced_moves-ask = Warten, bis ich tippe
setting-forced_moves-auto = Nach kurzer Pause für mich ausführen
