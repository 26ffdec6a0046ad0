### Practice, and the record against the computers.

## Commands

refused-practice-too-fast = Você começou { $most } treinos na última hora, que é o limite. Tente de novo mais tarde.
command-practice = Jogar uma rodada particular contra robôs
command-practice-name = treino
command-practice-level = O nível dos robôs
command-practice-level-name = nível
command-practice-computers = Contra quantos robôs jogar
command-practice-computers-name = robôs
command-practice-style = Um conjunto pronto de regras da casa
command-practice-style-name = estilo
command-practice-deck = Com quais cartas jogar
command-practice-deck-name = baralho
command-practice-preset = Um conjunto salvo de regras da casa e Jokers Especiais
command-practice-preset-name = modelo
command-practice-joker = Um Joker Especial para testar: ele vem na sua mão
command-practice-joker-name = joker
dm-pointer = Eu não leio mensagens, mas sei jogar. `/uno treino` abre uma rodada contra um robô, aqui mesmo.
refused-needs-server = Esse comando só funciona em um servidor ou grupo. Aqui, `/uno treino` abre uma rodada contra um robô.
refused-practice-open = Você só pode ter um treino por vez. Volte a ele com `/uno treino`.
refused-practice-partners = Essas regras são para duplas, então exigem exatamente { $count } robôs.
refused-practice-no-joker = Não há um Joker chamado “{ $name }” que você possa usar aqui. Escolha um da lista.
refused-practice-gone = Essa rodada não está mais salva. Comece outra com `/uno treino`.

## The round

label-practice = Treinar
label-practice-again = Jogar de novo
label-practice-harder = Tentar o { $level }
label-practice-go-on = Continuar
label-practice-anew = Começar outra
label-practice-joker = Treinar com ele
label-my-record = Meu retrospecto
practice-title = Treino · { $level } · { $style }
practice-won = 🏆 Você venceu
practice-lost = Não foi desta vez
practice-unfinished = Esta rodada não terminou e não entra no seu retrospecto. Jogue outra com `/uno treino`.
practice-not-rated = Treino nunca conta para o ranking.
practice-move-up = Você está indo bem neste nível. Que tal o **{ $level }**?
practice-style-menu = Jogar de novo em outro estilo…
practice-give-up =
    Você tem uma rodada em andamento: { $title }. Cartas na sua mão: { $count }.
    Se começar outra, a atual é abandonada e não fica registrada.
practice-moved = Este treino está aberto em outra mensagem.
demo-welcome = **Primeira vez aqui?** Jogue um treino, com dicas, ou escreva um Joker e toque em **Testar**. A sala abaixo abre uma partida completa, e os estilos ficam no menu dela.

## The record

practice-record-title = Contra os robôs
practice-record = Rodadas vencidas no { $level }: **{ $wins }** de { $rounds } · seguidas: { $streak } (recorde: { $best_streak })
practice-record-none = Nenhuma rodada no { $level } ainda
practice-no-record = Você ainda não terminou nenhuma rodada contra robôs.
practice-record-apart = Só você vê isto. Não afeta o seu rating.
board-how-to-get-on = Para entrar no ranking, termine uma partida ranqueada com pelo menos mais uma pessoa: `/uno iniciar`. As rodadas só contra robôs ficam em `/uno estatísticas`.

## Leaving

practice-ask-leave = Desistir deste treino? Ele não fica registrado. Se você só parar de jogar, `/uno treino` o traz de volta por até 30 dias.
refused-practice-question-gone = Essa pergunta já foi respondida ou expirou. `/uno treino` mostra sua rodada ou começa uma.
