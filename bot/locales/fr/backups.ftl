forget-backups-daily = Les sauvegardes ne sont pas effacées. Celles que le bot fait chaque jour gardent tes données jusqu’à leur remplacement, normalement sous { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}. Toute autre sauvegarde les garde tant que la personne qui gère le bot la conserve.
forget-backups-old = Les sauvegardes ne sont pas effacées. Le bot n’en fait plus chaque jour, mais les anciennes, comme toutes les autres, gardent tes données tant que la personne qui gère le bot les conserve.
forget-backups-none = Le bot ne fait pas de sauvegarde quotidienne. Toute autre sauvegarde n’est pas effacée, et garde tes données tant que la personne qui gère le bot la conserve.
