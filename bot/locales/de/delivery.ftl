## A copy of a hand that is not kept current

hand-moved-dm = Deine Hand ist jetzt in deinen DMs.
hand-moved-channel = Deine Hand ist jetzt im [Kanal des Tisches]({ $link }). **{ label-my-hand }** öffnet sie dort.
hand-moved-copy = Deine Hand ist jetzt in einer anderen Nachricht in diesem Kanal.
hand-moved-nowhere = Diese Kopie deiner Hand wird nicht mehr aktualisiert.
label-hand-back = Wieder hierher holen

## On the hands

table-keeps-vanishing = Der Tisch wird immer wieder gelöscht, darum postet der Bot ihn nicht mehr. Hier geht das Spiel weiter. `/uno tisch` versucht es erneut.

## To the people in a lobby

lobby-keeps-vanishing = Die Lobby wird immer wieder gelöscht, darum postet der Bot sie nicht mehr. Du behältst deinen Platz, und `/uno tisch` versucht es erneut.

refused-upload-failed = Die Datei ist nicht bei Discord angekommen. Versuch es gleich noch einmal.
