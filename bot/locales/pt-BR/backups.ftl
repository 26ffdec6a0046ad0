forget-backups-daily = Os backups não são apagados. Os diários do bot guardam seus dados até serem substituídos, normalmente em { $days ->
    [1] 1 dia
   *[other] { $days } dias
}. Qualquer outro backup guarda seus dados enquanto quem administra o bot o mantiver.
forget-backups-old = Os backups não são apagados. O bot parou de fazer os diários, mas os antigos, e quaisquer outros, guardam seus dados enquanto quem administra o bot os mantiver.
forget-backups-none = O bot não faz backups diários. Outros backups não são apagados e guardam seus dados enquanto quem administra o bot os mantiver.
