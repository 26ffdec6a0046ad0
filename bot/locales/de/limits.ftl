refused-sanction-yourself = Bei dir selbst geht das nicht. Bitte jemand anderen, der hier moderiert.
refused-sanction-upward = { $player } hat auf diesem Server mehr Rechte als du, deshalb geht das nicht.
refused-rank-unknown = Discord hat nicht gesagt, welche Rechte { $player } hat, also wurde nichts geändert. Versuch es gleich noch einmal.
refused-practice-too-fast = Du hast in der letzten Stunde { $most } Trainingsrunden begonnen, mehr geht nicht. Versuch es später noch einmal.
refused-lobbies-too-fast = Du hast in der letzten Stunde { $most } Tische eröffnet, mehr geht nicht. Beitreten kannst du weiterhin.
refused-exports-too-fast = Du hast in der letzten Stunde { $most }-mal exportiert, mehr geht nicht. Versuch es später noch einmal.
noted-banned = { $name } wurde gesperrt.
noted-banned-you = Du wurdest gesperrt.
