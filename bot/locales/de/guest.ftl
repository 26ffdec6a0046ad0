table-lapsed = Diese Nachricht wird nicht mehr aktualisiert. Tippe einmal, dann siehst du den aktuellen Stand.
label-show-table = Tisch anzeigen
waiting-for-hand = ⏸️ Das Spiel wartet auf { $name }: Am Tisch auf **{ label-my-hand }** tippen.
label-play-on = Nicht länger warten
refused-play-on-early = Noch ist Zeit. Ein Computer kann die Karten { $when } übernehmen.
refused-private-only = Hier zeigt Discord meine Antworten nur dir, also könnte niemand einem Tisch beitreten. Dafür braucht es die Berechtigungen „Nachrichten senden“ und „Externe Apps verwenden“ oder einen Server, der mich hinzugefügt hat. Trainieren kannst du trotzdem.
refused-automod = AutoMod hat diese Nachricht auf diesem Server blockiert. Vielleicht liegt es an einem Namen oder am Text eines Jokers.
