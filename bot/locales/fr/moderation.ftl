### /uno-mod.

## Commands

command-uno-mod = Modérer les joueurs et les Atouts
command-uno-admin = Paramètres, saisons et résultats du serveur
command-admin-void = Annuler l’effet d’une partie sur le classement
command-admin-void-name = invalider
command-admin-void-match = Son numéro dans /uno historique
command-admin-void-match-name = partie
command-admin-reset = Réinitialiser un joueur, ou masquer son rang
command-admin-reset-name = réinitialiser
command-admin-reset-player = Qui
command-admin-reset-player-name = joueur
command-mod-ban = Bannir des tables et de la création d’Atouts
command-mod-ban-name = bannir
command-mod-ban-player = Qui
command-mod-ban-player-name = joueur
command-mod-unban = Lever un bannissement
command-mod-unban-name = débannir
command-mod-unban-player = Qui
command-mod-unban-player-name = joueur
command-mod-blank = Changer un Atout offensant en simple Joker
command-mod-blank-name = neutraliser
command-mod-blank-joker = Quel Atout
command-mod-blank-joker-name = atout
command-admin-export = Télécharger les résultats et le classement en CSV
command-admin-export-name = exporter
command-admin-export-before = Seulement les parties avant ce numéro
command-admin-export-before-name = avant
command-mod-log = Voir qui a fait quoi
command-mod-log-name = journal

## Moderating

refused-sanction-yourself = Tu ne peux pas faire cela pour toi-même. Demande à une autre personne qui modère ici.
refused-sanction-upward = { $player } a plus de droits que toi sur ce serveur, tu ne peux donc pas lui faire cela.
refused-rank-unknown = Discord n’a pas indiqué les droits de { $player }, donc rien n’a changé. Réessaie dans un instant.
refused-exports-too-fast = Tu as fait { $most } exports en une heure, c’est la limite. Réessaie plus tard.
refused-banned-here = Un modérateur t’a interdit les tables de Uno et la création d’Atouts sur ce serveur.
refused-sanctions-full = La liste de ce serveur est pleine : elle compte { $most } personnes. Retires-en d’abord une.
refused-not-moderator = Il faut la permission Gérer les messages sur tout le serveur, par un rôle.
label-void-offer = Invalider…
label-void = Invalider la partie n° { NUMBER($number, useGrouping: 0) }
void-question = **Invalider cette partie ?** Chacun retrouve le classement qu’il aurait eu sans elle. Si c’était une ronde de tournoi, les points et le titre du tournoi sont conservés. C’est irréversible.
void-counting = La partie n° { NUMBER($number, useGrouping: 0) } est invalidée. Recalcul du classement…
void-done = La partie n° { NUMBER($number, useGrouping: 0) } est invalidée, et le classement a été recalculé sans elle.
refused-already-void = La partie n° { NUMBER($number, useGrouping: 0) } est déjà invalidée.
refused-recount-later = La partie est invalidée, mais le nouveau classement n’a pas pu être enregistré. Le bot réessaiera dans l’heure.
reset-question = **Réinitialiser { $player } ?** Ses classements et ses titres sur ce serveur sont effacés, saisons passées comprises. Les cotes des autres ne changent pas. C’est irréversible.
reset-or-hide = Tu peux aussi masquer ce joueur : il garde son bilan, mais sort du classement jusqu’à ce que tu l’y réaffiches.
reset-hidden = Ce joueur est actuellement masqué du classement.
label-reset = Réinitialiser
label-hide = Masquer du classement
label-unhide = Afficher au classement
reset-done = { $player } repart de zéro.
hide-done = { $player } n’apparaît plus au classement. `/uno-admin réinitialiser` permet de l’y réafficher.
unhide-done = { $player } est de retour au classement.
ban-done = { $player } n’a plus accès aux tables ni à la création d’Atouts sur ce serveur. `/uno-mod débannir` lève cette sanction.
ban-unseated = { $count ->
    [1] Ce joueur a été retiré de sa table.
   *[other] Ce joueur a été retiré de { $count } tables.
}
unban-done = { $player } peut de nouveau jouer et créer des Atouts.
ban-in-a-season = Vous étiez adversaires cette saison, donc tu ne peux plus en gagner le titre.
ban-of-a-rival = C’était ton adversaire dans un tournoi : tu ne peux donc plus le gagner.
refused-not-banned = Aucun bannissement ne vise { $player }.
label-blank = Neutraliser
blank-question = **Neutraliser** { $joker } ? Cet Atout est supprimé du serveur et devient un simple Joker à toutes les tables, même en cours de partie. C’est irréversible.
blank-done = Cet Atout est neutralisé à toutes les tables et supprimé du serveur.
gallery-blanked = Atout neutralisé
gallery-blanked-text = (retiré par un modérateur)
csv-separator = ;
csv-done = Les résultats et le classement de ce serveur.
csv-older = Les parties plus anciennes ne tenaient pas. Pour les obtenir, utilise `/uno-admin exporter avant:{ $before }`.
csv-standings-cut = Le classement était trop long pour un seul fichier : il en manque la fin.
refused-no-results = Aucune partie n’est encore terminée ici.
mod-log-title = Journal de modération
mod-log-empty = Aucune action pour l’instant.
mod-log-void = { $moderator } a invalidé la partie n° { NUMBER($number, useGrouping: 0) }
mod-log-reset = { $moderator } a réinitialisé { $player }
mod-log-hide = { $moderator } a masqué { $player } du classement
mod-log-unhide = { $moderator } a réaffiché { $player } au classement
mod-log-ban = { $moderator } a banni { $player }
mod-log-unban = { $moderator } a débanni { $player }
mod-log-blank = { $moderator } a neutralisé un Atout créé par { $player }
mod-log-export = { $moderator } a exporté les résultats
mod-log-season-start = { $moderator } a lancé la saison **{ $season }**
mod-log-season-end = { $moderator } a terminé la saison **{ $season }**
mod-log-event-remove = { $moderator } a retiré { $player } d’un tournoi
mod-log-event-cancel = { $moderator } a annulé un tournoi
mod-log-win-limit = { $player } a battu les mêmes adversaires { $number } fois en 24 heures, ce qui est la limite. `/uno historique` montre les parties
