## The same rules again

label-last-time = Como da última vez
refused-no-last-time = O anfitrião não tem partida anterior neste servidor para repetir as regras.

## A member's own presets

label-own-preset-save = Salvar para mim
own-preset-menu = Carregar um dos seus…
own-preset-delete-menu = Excluir um dos seus…
own-preset-form-title = Um modelo só seu (até { $most })
own-preset-saved = Modelo **{ $name }** salvo para você. Neste servidor, ele aparece na opção `modelo` de `/uno iniciar`.
own-preset-replace-question = Você já tem um modelo chamado **{ $name }**. Substituir as regras e os Jokers dele por estes?
refused-own-presets-full = Você pode ter até { $most } modelos seus por servidor. Exclua um ou salve com o nome de um deles.

## Pings

command-start-invite = Quem convidar: marque cada pessoa com @
command-start-invite-name = convidar
refused-bad-invite = Para convidar, marque de 1 a { $most } pessoas com @. Não dá para convidar cargos. Nenhuma sala foi aberta.
invite-if-anew = Se você abrir outra partida, o convite vai para { $mentions }.
not-invited = O convite não foi enviado para { $mentions }. O bot só marca quem vê este canal, aceita convites e não recebeu vários há pouco, e até { $most } por hora para você. Quem está aqui ainda pode tocar em Entrar.
ping-invite = { $mentions } { $name } convidou você para jogar Uno aqui.
ping-joined = { $mentions } { $name } entrou na sua sala de Uno.
ping-rematch = { $mentions } { $name } pediu revanche no Uno.
label-ping-off = Não me marcar para isso
done-ping-off = { $kind ->
    [invite] O bot não vai marcar você em convites.
    [joined] O bot não vai marcar você quando alguém entrar na sua sala.
   *[rematch] O bot não vai marcar você em revanches.
} Para reativar, use `/uno ajustes`.
setting-pings = **Quando marcar você no canal**
setting-pings-invite = Convites
setting-pings-joined = Alguém entra na minha sala
setting-pings-rematch = Revanches
setting-pings-none = Nunca
