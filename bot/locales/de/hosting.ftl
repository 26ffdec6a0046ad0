# Opening tables, and commands that reach a shelved match.

## Limits and access

refused-too-many-seats = Du sitzt an { $most } offenen Tischen, mehr geht nicht. Geparkte Partien zählen mit. Gib einen frei, mit `/uno verlassen` oder `/uno stopp` in seinem Kanal. Am längsten ungenutzt: { $channels }.
refused-too-many-tables = Dieser Server hat { $most } offene Tische, mehr geht nicht. Geparkte Partien zählen mit. Ein Host oder Mod kann einen mit `/uno stopp` in dessen Kanal freigeben.
refused-no-access = Du hast gerade keinen Zugriff auf { $channel }, dort hat sich also nichts geändert.
refused-access-unknown = Discord hat nicht bestätigt, dass du Zugriff auf { $channel } hast. Es hat sich nichts geändert. Versuch es gleich noch mal.
refused-channel-gone = Der Bot findet den Kanal dieses Tisches nicht. `/uno start` eröffnet einen Tisch in einem anderen.
refused-bot-not-in-thread = Der Bot ist nicht im privaten Thread { $channel } und kann dort keinen Tisch führen. Erwähne { $bot } im Thread, um ihn hinzuzufügen, und versuch es noch mal.
refused-cannot-post-there = Der Bot braucht in { $channel } erst diese Berechtigungen: { $missing }.

## Rematches

refused-another-match = In { $channel } läuft eine andere Partie. Tippe dort auf „Mitspielen“, oder auf „Revanche“, wenn sie vorbei ist.
refused-another-match-yours = In { $channel } läuft eine andere Partie, und du spielst mit.
done-joined-lobby = In { $channel } ist eine andere Lobby offen, und du hast dort einen Platz.
done-rematch-changed = Du hast einen Platz in { $channel }, aber die Regeln wurden geändert. Lies sie dort und tippe auf „{ label-approve }“.

## Shelved matches

shelved-match = { $progress } · { $names } · { $when } pausiert
shelved-scores = **Die geparkte Partie:** { $match }
# Not "abbrechen", which is the button that declines.
shelved-ask-stop =
    ### Diese geparkte Partie beenden?
    { $match }
    Sie endet beim jetzigen Stand. Das lässt sich nicht rückgängig machen.
shelved-ask-leave =
    ### Diese geparkte Partie verlassen?
    { $match }
    Du gibst deine Karten ab. Bleiben zu wenige, endet die Partie. Das lässt sich nicht rückgängig machen.
shelved-which-stop = Welche geparkte Partie willst du beenden?
shelved-which-leave = Welche geparkte Partie willst du verlassen?
shelved-which-scores = Von welcher geparkten Partie willst du die Punkte sehen?
shelved-which-resume = Welche Partie willst du fortsetzen?
shelved-more = Ältere, die erscheinen, sobald Platz ist: { $count }
shelved-kept = Die Partie bleibt, wie sie war.
label-shelved-stop = Partie jetzt beenden
label-shelved-leave = Partie verlassen
label-shelved-choose = Partie wählen
