### Where a player finds their cards, and how they are shown.

cards-went-to-dms = 📬 Your cards are in your DMs, or under **{ label-my-hand }**.
cards-went-to-button = 🃏 Tap **{ label-my-hand }** to see your cards.
setting-cards = **How cards are shown**
setting-cards-pictures = As pictures
setting-cards-words = In words, for screen readers
