## Limits and access

refused-too-many-seats = Você está em { $most } mesas abertas, que é o limite. Partidas guardadas contam. Libere uma com `/uno sair` ou `/uno encerrar` no canal dela. As que estão paradas há mais tempo ficam em { $channels }.
refused-too-many-tables = Este servidor tem { $most } mesas abertas, que é o limite. Partidas guardadas contam. Um anfitrião ou moderador pode liberar uma com `/uno encerrar` no canal dela.
refused-no-access = Você não pode usar { $channel } no momento, então nada mudou lá.
refused-access-unknown = O Discord não informou se você pode usar { $channel }, então nada mudou. Tente de novo daqui a pouco.
refused-channel-gone = O bot não encontra o canal dessa mesa. Abra uma mesa em outro com `/uno iniciar`.
refused-bot-not-in-thread = O bot não está no tópico privado { $channel }, então não pode manter uma mesa lá. Mencione { $bot } no tópico para adicioná-lo e tente de novo.
refused-cannot-post-there = Antes, o bot precisa destas permissões em { $channel }: { $missing }.

## Rematches

refused-another-match = Há outra partida rolando em { $channel }. Toque em Entrar na mesa dela, ou em Revanche quando ela terminar.
refused-another-match-yours = Há outra partida rolando em { $channel }, e você está nela.
done-joined-lobby = Há outra sala aberta em { $channel }, e você tem lugar nela.
done-rematch-changed = Você tem lugar em { $channel }, mas as regras mudaram. Leia lá e toque em { label-approve }.

## Shelved matches

shelved-match = { $progress } · { $names } · pausada { $when }
shelved-scores = **A partida guardada:** { $match }
shelved-ask-stop =
    ### Encerrar esta partida guardada?
    { $match }
    Ela termina como está. Não dá para desfazer.
shelved-ask-leave =
    ### Sair desta partida guardada?
    { $match }
    Você entrega suas cartas, e a partida termina se sobrarem poucos jogadores. Não dá para desfazer.
shelved-which-stop = Qual partida guardada você quer encerrar?
shelved-which-leave = De qual partida guardada você quer sair?
shelved-which-scores = De qual partida guardada você quer ver o placar?
shelved-which-resume = Qual partida você quer retomar?
shelved-more = Mais antigas, que aparecem quando houver espaço: { $count }
shelved-kept = Cancelado: isso não mudou a partida.
label-shelved-stop = Encerrar a partida
label-shelved-leave = Sair da partida
label-shelved-choose = Escolha uma partida
