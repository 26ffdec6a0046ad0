### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Tus cartas están en tus MD o en **{ label-my-hand }**.
cards-went-to-button = 🃏 Toca **{ label-my-hand }** para ver tus cartas.
setting-cards = **Cómo se muestran las cartas**
setting-cards-pictures = Con imágenes
setting-cards-words = Con palabras, para lectores de pantalla
