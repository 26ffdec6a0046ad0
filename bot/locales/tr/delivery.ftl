## Kartların güncel tutulmayan kopyası

hand-moved-dm = Kartların özel mesajlarına taşındı.
hand-moved-channel = Kartların [masanın kanalına]({ $link }) taşındı. Orada **{ label-my-hand }** düğmesiyle açılır.
hand-moved-copy = Kartların bu kanaldaki başka bir mesaja taşındı.
hand-moved-nowhere = Kartlarının bu kopyası artık güncellenmiyor.
label-hand-back = Buraya geri getir

## Kartların üzerinde

table-keeps-vanishing = Masa sürekli silindiği için bot onu göndermeyi bıraktı. Oyun buradan sürüyor. `/uno masa` yeniden dener.

## Lobidekilere

lobby-keeps-vanishing = Lobi sürekli silindiği için bot onu göndermeyi bıraktı. Yerin duruyor; `/uno masa` yeniden dener.

refused-upload-failed = Dosya Discord’a ulaşmadı. Birazdan yeniden dene.
