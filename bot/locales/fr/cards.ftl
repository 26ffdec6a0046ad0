### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Tes cartes sont dans tes MP, ou sous **{ label-my-hand }**.
cards-went-to-button = 🃏 Appuie sur **{ label-my-hand }** pour voir tes cartes.
setting-cards = **Affichage des cartes**
setting-cards-pictures = En images
setting-cards-words = En toutes lettres, pour les lecteurs d’écran
