### Parts of a Joker's sentences. They see the variables of the message that uses them.
###
### Every group of players is singular and masculine ("jeder Mitspieler"), so a verb has only two forms.
### Every kind of card is feminine. No part ends in a relative clause, so a verb's particle can follow it.

list-or = { $first } oder { $last }

## Who, in the nominative (who-noun), the dative and the accusative

who-noun = { $who ->
    [me] du
   *[next] der nächste Spieler
    [previous] der vorherige Spieler
    [after_you] der Spieler nach dir
    [before_you] der Spieler vor dir
    [chosen] ein Spieler deiner Wahl
    [others] jeder Mitspieler
    [everyone] jeder
    [fewest] der Mitspieler mit den wenigsten Karten
    [most] der Mitspieler mit den meisten Karten
    [random] ein zufälliger Mitspieler
    [same] { who-same }
    [leader] der Führende nach Punkten{ who-even-you }
    [last] der Letzte nach Punkten{ who-even-you }
    [holders] jeder { who-with }{ who-you-too }
    [lackers] jeder { who-without }{ who-you-too }
    [smallest] jeder mit der kleinsten Hand{ who-you-too }
    [largest] jeder mit der größten Hand{ who-you-too }
    [first_holder] der erste Spieler { who-with }
    [first_lacker] der erste Spieler { who-without }
}
who-dative = { $who ->
    [me] dir
   *[next] dem nächsten Spieler
    [previous] dem vorherigen Spieler
    [after_you] dem Spieler nach dir
    [before_you] dem Spieler vor dir
    [chosen] einem Spieler deiner Wahl
    [others] jedem Mitspieler
    [everyone] jedem
    [fewest] dem Mitspieler mit den wenigsten Karten
    [most] dem Mitspieler mit den meisten Karten
    [random] einem zufälligen Mitspieler
    [same] { who-same-dative }
    [leader] dem Führenden nach Punkten{ who-even-you }
    [last] dem Letzten nach Punkten{ who-even-you }
    [holders] jedem Spieler { who-with }{ who-you-too }
    [lackers] jedem Spieler { who-without }{ who-you-too }
    [smallest] jedem Spieler mit der kleinsten Hand{ who-you-too }
    [largest] jedem Spieler mit der größten Hand{ who-you-too }
    [first_holder] dem ersten Spieler { who-with }
    [first_lacker] dem ersten Spieler { who-without }
}
who-accusative = { $who ->
    [me] dich
   *[next] den nächsten Spieler
    [previous] den vorherigen Spieler
    [after_you] den Spieler nach dir
    [before_you] den Spieler vor dir
    [chosen] einen Spieler deiner Wahl
    [others] jeden Mitspieler
    [everyone] jeden
    [fewest] den Mitspieler mit den wenigsten Karten
    [most] den Mitspieler mit den meisten Karten
    [random] einen zufälligen Mitspieler
    [same] { who-same-accusative }
    [leader] den Führenden nach Punkten{ who-even-you }
    [last] den Letzten nach Punkten{ who-even-you }
    [holders] jeden { who-with }{ who-you-too }
    [lackers] jeden { who-without }{ who-you-too }
    [smallest] jeden mit der kleinsten Hand{ who-you-too }
    [largest] jeden mit der größten Hand{ who-you-too }
    [first_holder] den ersten Spieler { who-with }
    [first_lacker] den ersten Spieler { who-without }
}
who-same = { $same ->
   *[unknown] der zuletzt Betroffene
    [one] dieser Spieler
    [several] jeder dieser Spieler
    [tested] jeder geprüfte Spieler
    [receiver] der Empfänger von eben
    [giver] der Geber von eben
    [first] der zuerst Genannte
}
who-same-dative = { $same ->
   *[unknown] dem zuletzt Betroffenen
    [one] diesem Spieler
    [several] jedem dieser Spieler
    [tested] jedem geprüften Spieler
    [receiver] dem Empfänger von eben
    [giver] dem Geber von eben
    [first] dem zuerst Genannten
}
who-same-accusative = { $same ->
   *[unknown] den zuletzt Betroffenen
    [one] diesen Spieler
    [several] jeden dieser Spieler
    [tested] jeden geprüften Spieler
    [receiver] den Empfänger von eben
    [giver] den Geber von eben
    [first] den zuerst Genannten
}
who-with = mit einer { PHRASE("which-bare-dative", cards: "holding") }
who-without = ohne { PHRASE("which-bare", cards: "holding") }
who-even-you = { $with_you ->
    [yes] { "" }
   *[no] { " " }(auch wenn du es bist)
}
who-you-too = { $with_you ->
    [yes] { "" }
   *[no] { " " }(auch du)
}
who-subject = { CAPITAL(who-noun) }
# The second of two parties, in the dative.
who-second = { $alike ->
    [yes] { $who ->
        [chosen] einem weiteren Spieler deiner Wahl
        [random] einem zweiten zufälligen Mitspieler
        [others] jedem anderen außer dir
        [everyone] jedem anderen
       *[other] { who-dative }
    }
   *[no] { who-dative }
}
who-in-turn = { $who ->
    [others] reihum mit
    [everyone] reihum mit
    [holders] reihum mit
    [lackers] reihum mit
    [smallest] reihum mit
    [largest] reihum mit
   *[other] mit
} { who-dative }
# After "verteilt … auf".
who-all = { $who ->
    [others] alle Mitspieler
    [everyone] alle
    [same] diese Spieler
    [holders] alle { who-with }{ who-you-too }
    [lackers] alle { who-without }{ who-you-too }
    [smallest] alle mit der kleinsten Hand{ who-you-too }
    [largest] alle mit der größten Hand{ who-you-too }
   *[other] { who-accusative }
}
who-any = { $who ->
    [others] irgendein Mitspieler
    [everyone] irgendjemand (auch du)
    [same] { $same ->
        [several] einer dieser Spieler
       *[other] { who-same }
    }
   *[other] { who-noun }
}
# Takes an ending: "deine", "seiner".
who-possessive = { $who ->
    [me] dein
   *[other] sein
}
who-they = { $who ->
    [me] du
   *[other] er
}

## Verbs

# The ending of most verbs: "du ziehst", "jeder zieht".
who-verb = { $who ->
    [me] st
   *[other] t
}
who-is = { $who ->
    [me] bist
   *[other] ist
}
who-has = { $who ->
    [me] hast
   *[other] hat
}
who-may = { $who ->
    [me] darfst
   *[other] darf
}

## Which cards. $cards is a kind, one number, or a list such as "1, 2 oder 3".

which-noun = { $cards ->
    [red] rote Karte
    [yellow] gelbe Karte
    [green] grüne Karte
    [blue] blaue Karte
    [numbers] Zahlenkarte
    [actions] Aktionskarte
    [draws] Ziehkarte
    [wilds] Farbwahlkarte
   *[other] Karte
}
# After "einer", "seine" or "seiner".
which-noun-weak = { $cards ->
    [red] roten Karte
    [yellow] gelben Karte
    [green] grünen Karte
    [blue] blauen Karte
   *[other] { which-noun }
}
which-after = { $cards ->
    [any] { "" }
    [red] { "" }
    [yellow] { "" }
    [green] { "" }
    [blue] { "" }
    [numbers] { "" }
    [actions] { "" }
    [draws] { "" }
    [wilds] { "" }
    [named_colour] { " " }deiner Wunschfarbe
    [named_number] { " " }mit deiner Wunschzahl
   *[other] { " " }mit der Zahl { $cards }
}
which-card = { which-noun }{ which-after }
which-cards = { which-noun }n{ which-after }
which-cards-weak = { which-noun-weak }n{ which-after }
# After "eine", "keine" or "ohne", where a number stands alone: "eine 7".
which-bare = { $cards ->
    [any] { which-card }
    [red] { which-card }
    [yellow] { which-card }
    [green] { which-card }
    [blue] { which-card }
    [numbers] { which-card }
    [actions] { which-card }
    [draws] { which-card }
    [wilds] { which-card }
    [named_colour] { which-card }
    [named_number] { which-card }
   *[other] { $cards }
}
which-bare-dative = { $cards ->
    [red] { which-noun-weak }
    [yellow] { which-noun-weak }
    [green] { which-noun-weak }
    [blue] { which-noun-weak }
   *[other] { which-bare }
}
which-colour = { PHRASE("which-cards", cards: "colour") }
effect-banned = { $what ->
   *[red] rote Karten
    [yellow] gelbe Karten
    [green] grüne Karten
    [blue] blaue Karten
    [actions] Aktionskarten
    [wilds] Farbwahlkarten
    [jokers] Spezialjoker
    [named_colour] Karten deiner Wunschfarbe
}

## How many. $who is the player whose hand it is.

effect-cards = { $amount ->
    [same] ebenso viele Karten
    [die] so viele Karten, wie ein Würfel zeigt
    [turned_card] so viele Karten, wie die erste vom Stapel aufgedeckte Zahl angibt
    [one] 1 Karte
   *[other] { $amount } Karten
}
cards-lost = { $amount ->
    [half] die Hälfte { who-possessive }er { which-cards-weak }
    [all] { $cards ->
        [any] alle Karten bis auf eine
       *[other] alle { who-possessive }e { which-cards-weak }
    }
    [all_but_one] alle { who-possessive }e { which-cards-weak } bis auf eine
    [smallest_hand] so viele { which-cards }
    [same] ebenso viele { which-cards }
    [die] so viele { which-cards }
    [turned_card] so viele { which-cards }
    [one] 1 { which-card }
   *[other] { $amount } { which-cards }
}
# Completes "so viele", at the end of the sentence.
cards-clause = { $amount ->
    [smallest_hand] , dass { who-possessive }e Hand so klein ist wie die kleinste
    [die] , wie ein Würfel zeigt
    [turned_card] , wie die erste vom Stapel aufgedeckte Zahl angibt
   *[other] { "" }
}

## Who picks. With all the cards of some kind, there is nothing to pick.

picked-at-random = { $picker ->
    [chance] { $amount ->
        [all] { $cards ->
            [any] { " " }(welche bleibt, ist Zufall)
           *[other] { "" }
        }
        [all_but_one] { " " }(welche bleibt, ist Zufall)
       *[other] { " " }(zufällig gewählt)
    }
   *[other] { "" }
}
picked-by = { $amount ->
    [all] { $cards ->
        [any] { picker-sentence }
       *[other] { "" }
    }
   *[other] { picker-sentence }
}
# Here $who is the receiver.
picker-sentence = { $picker ->
    [me] { " " }Du siehst die Hand und wählst aus.
    [receiver] { $who ->
        [me] { " " }Du siehst die Hand und wählst aus.
       *[other] { " " }Der Empfänger sieht die Hand und wählt aus.
    }
   *[other] { "" }
}

## How long

how-long = { $lasts ->
    [lap] einen Umlauf lang
    [my_turn] bis zu deinem nächsten Zug
    [wild] bis zur nächsten Farbwahlkarte
    [colour] bis zum nächsten Farbwechsel
    [round] bis zum Rundenende
    [use] für ein einziges Ziehen
    [one] bis zum Ende { who-possessive }es nächsten Zuges
   *[other] bis zum Ende { who-possessive }er nächsten { $lasts } Züge
}

## What depends on the effects before

effect-on-nobody = Ein Schritt für „denselben Spieler“ bewirkt nichts, weil davor niemand genannt wird.
note-none-moved = „Ebenso viele“ meint den Schritt direkt davor und ist null, wenn der nichts bewegt oder zählt.
note-refill = Wer keine Karte mehr hat, zieht 1.
note-last-card-else = Außer beim Austauschen verliert niemand seine letzte Karte.
