### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Deine Karten sind in deinen DMs oder unter **{ label-my-hand }**.
cards-went-to-button = 🃏 Tippe auf **{ label-my-hand }**, um deine Karten zu sehen.
setting-cards = **Darstellung der Karten**
setting-cards-pictures = Als Bilder
setting-cards-words = Als Text, für Screenreader
