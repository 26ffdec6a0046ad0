### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Suas cartas estão na sua DM ou em **{ label-my-hand }**.
cards-went-to-button = 🃏 Toque em **{ label-my-hand }** para ver suas cartas.
setting-cards = **Como as cartas aparecem**
setting-cards-pictures = Em imagens
setting-cards-words = Por extenso, para leitores de tela
