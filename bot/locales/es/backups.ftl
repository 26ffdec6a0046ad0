## Las copias de seguridad y `/uno olvidar`

forget-backups-daily = Las copias de seguridad no se borran. Las diarias del bot conservan tus datos hasta que se reemplazan, normalmente en { $days ->
    [one] 1 día
   *[other] { $days } días
}. Cualquier otra los conserva mientras la guarde quien administra el bot.
forget-backups-old = Las copias de seguridad no se borran. El bot ya no hace copias diarias, pero las antiguas, y cualquier otra, conservan tus datos mientras las guarde quien administra el bot.
forget-backups-none = El bot no hace copias de seguridad diarias. Si hay alguna otra, no se borra, y conserva tus datos mientras la guarde quien administra el bot.
