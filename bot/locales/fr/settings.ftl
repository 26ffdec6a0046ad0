### A person's settings and data, and a server's settings.

## Commands

command-settings = Choisir où va ta main, tes rappels et ta langue
command-settings-name = paramètres
command-forget = Effacer tout ce que le bot a enregistré sur toi
command-forget-name = oublier
command-admin-server = Langue du serveur, création d’Atouts et gages
command-admin-server-name = serveur

## Settings

settings-title = Tes paramètres
setting-hand = **Où recevoir ta main** (sur les serveurs qui ont le bot)
setting-hand-dm = En MP
setting-hand-channel = Dans le salon, en privé
setting-reminders = **Quand te rappeler que c’est à toi** (sur les serveurs qui ont le bot)
setting-reminders-at_once = Tout de suite
setting-reminders-usual = Après quelques secondes
setting-reminders-never = Jamais
setting-language = **Ta langue**
setting-language-discord = La même que sur Discord
forget-question =
    ### Effacer tes données ?
    Sur tous les serveurs et dans tous les groupes, tu quittes tes tables, et le bot efface tes résultats, tes cotes, ton bilan contre les ordis, tes paramètres et tes préréglages. Les Atouts que tu as créés restent, sans ton nom. Après une exclusion, la table concernée garde ton identifiant jusqu’à sa fermeture. C’est irréversible.
label-forget = Effacer mes données
done-forgotten = Tes données ont été effacées.
done-not-forgotten = Rien n’a été effacé.
setting-pings = **Me mentionner dans le salon pour**
setting-pings-invite = Les invitations
setting-pings-joined = Une arrivée dans mon lobby
setting-pings-rematch = Les revanches
setting-pings-none = Rien de tout ça
setting-forced_moves = **Quand tu n’as qu’un coup possible, comme piocher**
setting-forced_moves-ask = Attendre que j’appuie
setting-forced_moves-auto = Le jouer pour moi, après un instant

## A server's settings

server-title = Uno sur ce serveur
server-language = **Langue** des lobbys et des tables. Chaque joueur voit sa main dans sa propre langue.
server-language-host = La langue de chaque hôte
server-creators-anyone = **Créer des Atouts** est ouvert à tous les membres.
server-creators-role = **Créer des Atouts** demande { $role } ou la permission Gérer le serveur.
server-creators-role-gone = **Créer des Atouts** demande la permission Gérer le serveur, car le rôle requis a été supprimé.
server-creators-menu = Réserver à un rôle…
server-dares = { $dares ->
   *[on] Les **gages** et les règles écrites sont autorisés sur les Atouts.
    [off] Les **gages** sont désactivés. Aucun Atout à gage ou à règle écrite n’est distribué, sauf dans les parties en cours.
}
server-footer = Chaque changement est enregistré aussitôt. `/uno règles` définit les règles maison par défaut.
label-server-anyone = Ouvrir à tous
label-server-dares = { $dares ->
   *[on] Désactiver les gages
    [off] Autoriser les gages
}
server-channels-any = Les **tables** peuvent s’ouvrir dans n’importe quel salon.
server-channels-chosen = Les **tables** sont limitées à ces salons et à leurs fils.
server-channels-gone = Les **tables** ne peuvent plus s’ouvrir : les salons prévus pour elles ont été supprimés.
server-channels-menu = Limiter les tables à des salons…
label-server-anywhere = Tous les salons
server-rated = **Parties classées.** Tout changement vaut pour les nouveaux lobbys.
server-rated-all = Toutes les parties sont classées
server-rated-default_rules = Seulement avec les règles par défaut
server-rated-events = Seuls les tournois sont classés
server-zone = **Fuseau horaire :** { $zone }. Les tournois, les saisons, les semaines et les mois le suivent.
label-server-zone = Modifier
server-zone-form = Fuseau horaire
server-zone-field = Ville, pays ou fuseau horaire

## What backups mean for `/uno forget`. One of the first three is shown, and then the last.

forget-backups-daily = Les sauvegardes ne sont pas effacées. Celles que le bot fait chaque jour gardent tes données jusqu’à leur remplacement, normalement sous { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}. Toute autre sauvegarde les garde tant que la personne qui gère le bot la conserve.
forget-backups-old = Les sauvegardes ne sont pas effacées. Le bot n’en fait plus chaque jour, mais les anciennes, comme toutes les autres, gardent tes données tant que la personne qui gère le bot les conserve.
forget-backups-none = Le bot ne fait pas de sauvegarde quotidienne. Toute autre sauvegarde n’est pas effacée, et garde tes données tant que la personne qui gère le bot la conserve.
