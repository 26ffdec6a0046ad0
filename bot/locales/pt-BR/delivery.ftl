## A copy of a hand that is not kept current

hand-moved-dm = Sua mão foi para a sua DM.
hand-moved-channel = Sua mão foi para [o canal da mesa]({ $link }). Toque lá em **{ label-my-hand }** para abrir.
hand-moved-copy = Sua mão foi para outra mensagem deste canal.
hand-moved-nowhere = Esta cópia da sua mão parou de ser atualizada.
label-hand-back = Trazer de volta

## On the hands

table-keeps-vanishing = A mesa foi excluída várias vezes, então o bot parou de postá-la. O jogo continua aqui. Use `/uno mesa` para tentar de novo.

## To the people in a lobby

lobby-keeps-vanishing = A sala foi excluída várias vezes, então o bot parou de postá-la. Seu lugar está garantido. Use `/uno mesa` para tentar de novo.

refused-upload-failed = O arquivo não chegou ao Discord. Tente de novo daqui a pouco.
