## What backups mean for `/uno vergessen`

forget-backups-daily = Backups werden nicht gelöscht. Die täglichen des Bots enthalten deine Daten, bis sie ersetzt werden, normalerweise nach { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen
}. Jedes andere Backup enthält sie, solange der Betreiber des Bots es aufbewahrt.
forget-backups-old = Backups werden nicht gelöscht. Der Bot macht keine täglichen mehr, aber die alten und alle anderen enthalten deine Daten, solange der Betreiber des Bots sie aufbewahrt.
forget-backups-none = Der Bot macht keine täglichen Backups. Andere Backups werden nicht gelöscht und enthalten deine Daten, solange der Betreiber des Bots sie aufbewahrt.
