### A player's private screen, its questions and its reminders.

## The hand

ask-turn = Du bist dran
ask-drawn = Gezogen: **{ $card }**. Du darfst sie legen.
ask-penalty = +{ $count } für dich
ask-stack = Leg eine Ziehkarte drauf und gib weiter.
ask-challenge = Anzweifeln? Hatte { $name } **{ $colour }**, zieht { $name } { $count }. Sonst ziehst du { $more }.
ask-colour = Wünsch dir eine Farbe
ask-colour-for = Du legst **{ $card }**.
ask-player = Wähle einen Spieler
ask-swap = Ihr tauscht eure Hände.
ask-pick = { $count ->
    [one] Wähle eine Karte
   *[other] Wähle { $count } Karten
}
ask-give = Was du wählst, geht an { $name }.
ask-discard = Was du wählst, wird abgeworfen.
picked = Gewählt: { $cards }
ask-dare = Eine Mutprobe für dich
ask-vote = Deine Stimme
ask-held = Dein Zug steht fest
ask-held-why = Er wird gleich ausgeführt.
may-jump-in = ⚡ Du hast die gleiche Karte: Wirf sie rein!
your-cards = Deine Karten: { $cards }
shown-to-you = 🔍 { $name } hat dir gezeigt: { $cards }
you-are-away = 💤 Ein Computer spielt für dich. Mit „Bin zurück“ übernimmst du wieder.
you-join-next = Du bist ab der nächsten Runde dabei.
you-left = Du hast diesen Tisch verlassen.
dms-closed = Du bist per DM nicht erreichbar, also ist deine Hand hier. Nur du siehst sie.
channel-blocked = Der Bot kann den Tisch im Kanal nicht aktualisieren. Hier geht das Spiel weiter.
reminder = Du bist bei Uno dran: { $place }
reminder-mention = { $mention } du bist dran.
held-joker = Dein Joker { $joker }
bluff-warning = ⚠️ **Das ist ein Bluff:** Du hast { $colour }. Fliegt er auf, ziehst du selbst.
backfire-warning = ⚠️ **Zu zweit trifft diese Karte dich selbst:** Die +{ $count } geht an dich.
table-keeps-vanishing = Der Tisch wird immer wieder gelöscht, darum postet der Bot ihn nicht mehr. Hier geht das Spiel weiter. `/uno tisch` versucht es erneut.
awaiting-run = { $name }: Serie fortsetzen?
ask-run = Noch eine { $number }?
ask-run-how = Leg noch eine { $number } oder passe, um deinen Zug zu beenden.
ask-drawn-forced = Gezogen: **{ $card }**. Du musst sie legen.
ask-return = Retour schickt die Strafe zurück.
ask-pass-on = Aussetzen reicht die Strafe weiter.
ask-roulette = Du ziehst offen, bis sie kommt, und setzt aus.
ask-colour-then-play = Danach bist du dran.
label-more-cards = Andere Karte legen…
cannot-finish-no_wild = 🚫 { $card } geht nicht: Die letzte Karte darf hier keine Farbwahlkarte sein.
cannot-finish-number = 🚫 { $card } geht nicht: Die letzte Karte muss hier eine Zahl sein.
sheds = { $card } nimmt { $count } weitere mit.
limit-near = ⚠️ **Du hast { $count } Karten.** Bei { $limit } bist du aus der Runde raus.
limit-if-taken = ⚠️ **Ziehst du { $count }, bist du aus der Runde raus:** Das Limit liegt bei { $limit } Karten.
catch-costs = Wer erwischt wird, zieht { so-many-cards }.
known-as = Die anderen sehen dich als { $name }.

## What was done to the reader

news-gained = Neu auf der Hand: { $cards }
news-lost = Weg: { $cards }
news-hand-from = Deine neue Hand kommt von { $name }.
news-drew-fit = Gezogen: **{ $card }**. Passt!
news-drew-misfit = Gezogen: **{ $card }**. Passt nicht.
news-drawn-for-you = Für dich gezogen: { $cards }
news-drew-several = Du hast gezogen, bis eine Karte passte: { $cards }
news-drew-several-misfits = Du hast { $cards } gezogen, und keine passte.

## More

label-more = Mehr
label-page-rules = Regeln
label-page-cards = Karten
label-page-moves = Züge
label-page-scores = Punkte
label-page-settings = Einstellungen
label-more-leave = Partie verlassen
label-more-stay = Bleiben
more-moves-title = Letzte Züge
more-no-moves = Noch gibt es keine Züge.
more-as-of = Stand: { $when }.
more-ask-leave =
    ### Diese Partie verlassen?
    { $place } · { $progress } · { $names }
    Du gibst deine Karten ab und landest hinter allen, die bleiben. Bleiben zu wenige, endet die Partie.

## A copy of a hand that is not kept current

hand-moved-dm = Deine Hand ist jetzt in deinen DMs.
hand-moved-channel = Deine Hand ist jetzt im [Kanal des Tisches]({ $link }). **{ label-my-hand }** öffnet sie dort.
hand-moved-copy = Deine Hand ist jetzt in einer anderen Nachricht in diesem Kanal.
hand-moved-nowhere = Diese Kopie deiner Hand wird nicht mehr aktualisiert.
label-hand-back = Wieder hierher holen

## Slow tables

reminder-result = Eine Uno-Runde ist vorbei. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“: { $place }
reminder-result-mention = { $mention } die Runde ist vorbei. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“.
warning = Deine Zugzeit bei Uno läuft bald ab: { $place }
warning-mention = { $mention } deine Zugzeit läuft bald ab.
warning-result = Die anderen können bald die nächste Uno-Runde starten. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“: { $place }
warning-result-mention = { $mention } die anderen können bald die nächste Runde starten. Sieh dir das Ergebnis an und tippe auf „Nächste Runde“.
next-deal-slow = Weiter geht’s, sobald alle bereit sind. Die Frist endet { $when }. Danach startet ein zweites Tippen auf **Nächste Runde** ohne die anderen.
unseen-result = 🏁 **Runde { $number }** · Sieg: { $name } · Stand: { $totals }

## Why a match is paused

paused-asked = Die Partie wurde mit `/uno pause` pausiert.
paused-all_away = Die Partie pausiert, weil alle gegangen sind oder zweimal in Folge ihre Zeit überschritten haben.
paused-idle = Die Partie pausiert, weil mindestens einen Tag lang niemand einen Zug gemacht hat.
paused-unattended = Die Partie pausiert, weil sie lange lief, ohne dass jemand getippt hat.
