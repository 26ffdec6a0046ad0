### A player's private screen, its questions and its reminders.

## The hand

ask-turn = Sua vez
ask-drawn = Você comprou **{ $card }** e pode jogar essa carta.
ask-penalty = +{ $count } para você
ask-stack = Repasse com outra carta de compra.
ask-challenge = Desafiar? Se { $name } tinha **{ $colour }**, compra { $count }. Se não, você compra { $more }.
ask-colour = Escolha a cor
ask-colour-for = Você está jogando **{ $card }**.
ask-player = Escolha um jogador
ask-swap = Vocês trocam de mão.
ask-pick = { $count ->
    [1] Escolha uma carta
   *[other] Escolha { $count } cartas
}
ask-give = O que você escolher vai para { $name }.
ask-discard = O que você escolher vai para o descarte.
picked = Sua escolha: { $cards }
ask-dare = Uma prenda para você
ask-vote = Seu voto
ask-held = Jogada registrada
ask-held-why = Ela será feita em instantes.
may-jump-in = ⚡ Você tem uma carta igual: corte!
your-cards = Suas cartas: { $cards }
shown-to-you = 🔍 { $name } mostrou para você: { $cards }
you-are-away = 💤 Um robô está jogando por você. Toque em Voltei para assumir.
you-join-next = Você entra na próxima rodada.
you-left = Você saiu desta mesa.
dms-closed = A DM não chegou, então sua mão está aqui. Só você pode vê-la.
channel-blocked = O bot não consegue atualizar a mesa no canal. O jogo continua aqui.
reminder = É sua vez no Uno: { $place }
reminder-mention = { $mention } é sua vez.
held-joker = Sua carta { $joker }
bluff-warning = ⚠️ **Isto é um blefe:** você tem { $colour } na mão. Se desafiarem, quem compra é você.
backfire-warning = ⚠️ **Com dois jogadores esta carta se volta contra você:** o +{ $count } é seu.
table-keeps-vanishing = A mesa foi excluída várias vezes, então o bot parou de postá-la. O jogo continua aqui. Use `/uno mesa` para tentar de novo.
awaiting-run = { $name } pode seguir no combo
ask-run = Mais um { $number }?
ask-run-how = Jogue outro { $number } ou passe a vez.
ask-drawn-forced = Você comprou **{ $card }** e tem que jogar essa carta.
ask-return = Um Inverter devolve a compra.
ask-pass-on = Um Bloqueio repassa para o próximo.
ask-roulette = Você compra cartas abertas até ela sair e perde a vez.
ask-colour-then-play = Depois, é sua vez.
label-more-cards = Jogar outra carta…
cannot-finish-no_wild = 🚫 Você não pode jogar { $card }: aqui não vale bater com coringa.
cannot-finish-number = 🚫 Você não pode jogar { $card }: aqui só vale bater com número.
sheds = { $card } descarta mais { $count }.
limit-near = ⚠️ **Você tem { $count } cartas.** Com { $limit }, está fora da rodada.
limit-if-taken = ⚠️ **Comprar { $count } tira você da rodada:** o limite é de { $limit } cartas.
catch-costs = Um flagra custa { so-many-cards }.
known-as = Os outros veem você como { $name }.

## What was done to the reader

news-gained = Você recebeu: { $cards }
news-lost = Você perdeu: { $cards }
news-hand-from = Você ficou com a mão de { $name }.
news-drew-fit = Você comprou **{ $card }**, que servia.
news-drew-misfit = Você comprou **{ $card }**, que não servia.
news-drawn-for-you = Compra automática: { $cards }
news-drew-several = Você comprou até uma carta servir: { $cards }
news-drew-several-misfits = Você comprou { $cards }, e nenhuma servia.

## More

label-more = Mais
label-page-rules = Regras
label-page-cards = Cartas
label-page-moves = Jogadas
label-page-scores = Placar
label-page-settings = Ajustes
label-more-leave = Sair da partida
label-more-stay = Ficar
more-moves-title = Últimas jogadas
more-no-moves = Ainda não há jogadas para mostrar.
more-as-of = Como estava { $when }.
more-ask-leave =
    ### Sair desta partida?
    { $place } · { $progress } · { $names }
    Você entrega suas cartas e fica atrás de quem continuar. Se sobrarem poucos jogadores, a partida termina.

## A copy of a hand that is not kept current

hand-moved-dm = Sua mão foi para a sua DM.
hand-moved-channel = Sua mão foi para [o canal da mesa]({ $link }). Toque lá em **{ label-my-hand }** para abrir.
hand-moved-copy = Sua mão foi para outra mensagem deste canal.
hand-moved-nowhere = Esta cópia da sua mão parou de ser atualizada.
label-hand-back = Trazer de volta

## Slow tables

reminder-result = Uma rodada de Uno terminou. Veja o resultado e toque em Próxima rodada: { $place }
reminder-result-mention = { $mention } a rodada terminou. Veja o resultado e toque em Próxima rodada.
warning = Seu tempo para jogar no Uno está acabando: { $place }
warning-mention = { $mention } seu tempo para jogar está acabando.
warning-result = Em breve os outros poderão começar a próxima rodada de Uno. Veja o resultado e toque em Próxima rodada: { $place }
warning-result-mention = { $mention } em breve os outros poderão começar a próxima rodada. Veja o resultado e toque em Próxima rodada.
next-deal-slow = A próxima rodada começa quando todos estiverem prontos. Prazo: { $when }. Depois dele, um segundo toque em **Próxima rodada** começa sem esperar os demais.
unseen-result = 🏁 **Rodada { $number }** · quem venceu: { $name } · totais: { $totals }

## Why a match is paused

paused-asked = A partida foi pausada com `/uno pausar`.
paused-all_away = A partida foi pausada porque todos que ainda jogavam deixaram o tempo acabar duas vezes seguidas ou saíram.
paused-idle = A partida foi pausada porque ninguém jogou por um dia ou mais.
paused-unattended = A partida foi pausada porque seguiu por muito tempo sem ninguém tocar em nada.
