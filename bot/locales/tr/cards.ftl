### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Kartların özel mesajlarında. **{ label-my-hand }** ile burada da açılır.
cards-went-to-button = 🃏 Kartlarını görmek için **{ label-my-hand }** düğmesine dokun.
setting-cards = **Kartların gösterimi**
setting-cards-pictures = Resimle
setting-cards-words = Yazıyla, ekran okuyucular için
