welcome =
    ## ¿Una partida de Uno?
    Abre una mesa para tus amigos o practica contra la CPU. `/uno ayuda` explica el resto.
label-welcome-play = Jugar
label-welcome-practise = Practicar
label-challenge-person = Retar al Uno
lobby-challenge = { $host } reta a { $rival }
label-call-off = Cancelar el duelo
challenge-off = El duelo se canceló
refused-challenge-a-person = Reta a otra persona. Para jugar contra la CPU, usa `/uno practicar`.
refused-cannot-challenge = { $player } no puede jugar aquí.
refused-not-challenged = Este es un duelo entre otras dos personas. Cuando termine, podrás abrir tu propia mesa.
refused-needs-the-bot = Para eso hace falta un servidor que haya añadido el bot.
refused-slow-needs-the-bot = Los turnos de una hora o más necesitan un servidor que haya añadido el bot. Aquí no podría avisar a nadie.
refused-joker-authors-only = Solo quien creó ese Joker puede editarlo. Aquí cualquiera puede eliminarlo.
refused-guest-seats = Estás en { $most } mesas de grupos y servidores sin el bot, que es el límite. Termina o deja una primero.
refused-guest-tables-full = El bot no admite más mesas en grupos y servidores que no lo tienen. Prueba en unos minutos o usa `/uno practicar`.
refused-uno-denied = Este servidor no te deja usar `/uno` en este canal.
lobby-consent-guest = Tu mano aparece aquí, en privado.
