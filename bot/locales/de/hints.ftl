### Tips and hints.

## Tips

tip-challenge = Farbwahl +4 kann ein Bluff sein.
tip-uno = Tippe bei der vorletzten Karte auf **UNO!**

## Hints

label-hint = Tipp
hint = **{ $move }**: { $why }.
hint-bluff = Das ist ein Bluff und kann angezweifelt werden.
hint-none = Gerade gibt es für dich nichts zu tun.
hint-move-play = Leg { $card }
hint-move-play-naming = Leg { $card } und wünsch dir { $colour }
hint-move-colour = Wünsch dir { $colour }
hint-move-draw = Zieh
hint-move-pass = Passe
hint-move-accept = Zieh die Karten
hint-move-challenge = Zweifle an
hint-move-swap = Tausch mit { $name }
hint-move-uno = Ruf UNO
hint-move-catch = Tippe auf „Erwischt“
hint-move-choose = Wähle { $name }
hint-move-pick = Wähle { $card }
hint-move-forfeit = Zieh lieber
hint-move-blame = Stimm gegen { $name }
hint-move-vote = Entscheide selbst
hint-move-abstain = Entscheide selbst
hint-move-number = Wünsch dir die { $number }
hint-move-way = Nimm Option { $number }
hint-move-call_out = Melde { $name }
hint-why-call-uno = Wer ohne den Ruf nur noch eine Karte hat, kann erwischt werden
hint-why-catch = { $name } hat nur noch eine Karte und nicht UNO gerufen
hint-why-jump-in = Oben liegt die gleiche Karte, du darfst also reinwerfen
hint-why-nothing-fits = Du hast nichts, was passt
hint-why-only-move = Etwas anderes geht nicht
hint-why-avoids-bluff = Deine Farbwahl +4 wäre ein Bluff und könnte angezweifelt werden
hint-why-wins = Damit gewinnst du die Runde
hint-why-should-win = Damit solltest du die Runde gewinnen
hint-why-answers = Das kontert die Ziehkarte, du musst also erst mal nicht ziehen
hint-why-no-answer = Du hast keinen sicheren Konter
hint-why-answer-backfires = Dein Konter käme dich wohl teurer zu stehen
hint-why-likely-bluff = Gut möglich, dass { $name } blufft. Das Risiko lohnt sich
hint-why-likely-honest = { $name } blufft eher nicht, Anzweifeln wäre zu riskant
hint-why-smallest-hand = Eine kleine Hand ist die beste Wahl
hint-why-best-card = Von diesen Karten nützt sie am meisten
hint-why-worst-card = Von diesen Karten nützt sie am wenigsten
hint-why-works-out-best = Nach allem, was du siehst, geht das am besten aus
hint-why-no-opinion = Das kann ein Computer nicht beurteilen
hint-why-keeps-wild = So bleibt dir { $kept } für den Schluss
hint-why-spends-wild = Jetzt ist der Moment für eine Farbwahlkarte
hint-why-keeps-action = So bleibt dir eine Aktionskarte für den Notfall
hint-why-hits-next = Das wirft { $name } zurück
hint-why-turns-away = { $name } hat nur wenige Karten und kommt so nicht dran
hint-why-plays-again = Du bist gleich wieder dran
hint-why-runs-out = Kontert niemand, wirst du alle Karten am Stück los
hint-why-sheds-cards = So wirst du mehr Karten los
hint-why-clears-finish = Als letzte Karte dürftest du sie nicht legen
hint-why-joker-helps = Die Regel des Jokers nützt dir gerade
hint-why-avoids-backfire = Der zweitbeste Zug ginge nach hinten los
hint-why-good-trade = Der Tausch lohnt sich für dich
hint-why-keeps-hand = Deine Hand ist zu gut zum Tauschen
hint-why-sheds-a-card = Eine Karte weniger ist besser als Abwarten
hint-why-own-colour = { $colour } passt zum Rest deiner Hand
hint-why-tidies-hand = Der Rest lässt sich dann leichter legen
hint-why-next-lacks = Darauf kann { $name } eher nichts legen
hint-why-scarce-colour = Von { $colour } bleiben den anderen weniger Karten
hint-why-common-colour = { $colour } kommt wohl bald wieder
hint-why-sheds-points = So hast du weniger Punkte auf der Hand
hint-why-close-call = Es ist knapp, nichts gibt allein den Ausschlag
