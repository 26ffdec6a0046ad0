refused-sanction-yourself = Você não pode fazer isso com a sua própria conta. Peça a outra pessoa que modere aqui.
refused-sanction-upward = { $player } tem mais permissões que você neste servidor, então você não pode fazer isso.
refused-rank-unknown = O Discord não informou as permissões de { $player }, então nada mudou. Tente de novo em instantes.
refused-practice-too-fast = Você começou { $most } treinos na última hora, que é o limite. Tente de novo mais tarde.
refused-lobbies-too-fast = Você abriu { $most } mesas na última hora, que é o limite. Ainda dá para entrar em uma.
refused-exports-too-fast = Você exportou { $most } vezes na última hora, que é o limite. Tente de novo mais tarde.
noted-banned = Baniram { $name }.
noted-banned-you = Baniram você.
