welcome =
    ## Que tal um Uno?
    Abra uma mesa para os amigos ou treine contra um robô. `/uno ajuda` explica o resto.
label-welcome-play = Jogar
label-welcome-practise = Treinar
label-challenge-person = Desafiar para o Uno
lobby-challenge = { $host } desafia { $rival }
label-call-off = Cancelar o duelo
challenge-off = O duelo foi cancelado
refused-challenge-a-person = Desafie outra pessoa. Para jogar contra um robô, use `/uno treino`.
refused-cannot-challenge = { $player } não pode jogar aqui.
refused-not-challenged = Este é um duelo entre outras duas pessoas. Quando acabar, você pode abrir sua própria mesa.
refused-needs-the-bot = Isso precisa de um servidor que tenha adicionado o bot.
refused-slow-needs-the-bot = Turnos de uma hora ou mais precisam de um servidor que tenha adicionado o bot. Aqui ele não poderia avisar ninguém.
refused-joker-authors-only = Só quem criou esse Joker pode editá-lo. Aqui, qualquer pessoa pode excluí-lo.
refused-guest-seats = Você está em { $most } mesas de grupos e servidores sem o bot, que é o limite. Termine ou saia de uma antes.
refused-guest-tables-full = O bot não aceita mais mesas em grupos e servidores que não o têm. Tente de novo em alguns minutos ou use `/uno treino`.
refused-uno-denied = Este servidor não deixa você usar `/uno` neste canal.
lobby-consent-guest = Sua mão aparece aqui, só para você.
