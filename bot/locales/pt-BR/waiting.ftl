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

paused-asked = O anfitrião ou um moderador pausou a partida.
paused-all_away = A partida foi pausada porque todos que ainda jogavam deixaram o tempo acabar duas vezes seguidas ou saíram.
paused-idle = A partida foi pausada porque ninguém jogou por um dia ou mais.
paused-unattended = A partida foi pausada porque seguiu por muito tempo sem ninguém tocar em nada.
paused-how-to-go-on = Qualquer jogador pode tocar em Retomar.

## Settings

setting-forced_moves = **Quando só houver uma jogada (comprar, por exemplo)**
setting-forced_moves-ask = Esperar meu toque
setting-forced_moves-auto = Jogar por mim, após uma pausa
