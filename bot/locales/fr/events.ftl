### Tournament nights, which players call events.

## Commands

command-event = Voir la soirée tournoi de ce salon
command-event-name = tournoi
command-uno-event = Soirées tournoi
command-event-create = Ouvrir les inscriptions à un tournoi
command-event-create-name = créer
command-event-create-time = Par exemple 20h30
command-event-create-time-name = heure
command-event-create-date = Comme vendredi ou 31 janvier ; par défaut : dans les 24 heures
command-event-create-date-name = date
command-event-create-zone = Le fuseau horaire du serveur ; mémorisé
command-event-create-zone-name = fuseau
command-event-create-weekly = Répéter chaque semaine
command-event-create-weekly-name = hebdo
command-event-create-title = Le nom du tournoi
command-event-create-title-name = titre
command-event-create-games = Rondes avant la finale ; 3 par défaut
command-event-create-games-name = rondes
command-event-create-minutes = Minutes par ronde ; 8 par défaut
command-event-create-minutes-name = minutes
command-event-create-preset = Les règles enregistrées à utiliser
command-event-create-preset-name = préréglage
command-event-move = Changer l’horaire
command-event-move-name = déplacer
command-event-move-time = Autre heure
command-event-move-time-name = heure
command-event-move-date = Autre jour
command-event-move-date-name = date
command-event-start = Lancer en avance le tournoi de ce salon
command-event-start-name = lancer
command-event-remove = Retirer quelqu’un du tournoi
command-event-remove-name = retirer
command-event-remove-player = Qui doit partir
command-event-remove-player-name = joueur
command-event-cancel = Annuler le tournoi de ce salon
command-event-cancel-name = annuler

## A night

label-event-sign-up = S’inscrire
label-event-here = Je suis là
label-event-cancel = Annuler le tournoi
label-event-cancel-once = Annuler cette semaine
label-event-cancel-all = Annuler toute la série
label-event-remove = Retirer ce joueur
label-event-stop = Arrêter la ronde
event-usual-name = Soirée Uno
event-starts = Début : { $date }, { $when }.
event-weekly = Chaque semaine à { $time } (fuseau { $zone }).
event-format = **{ $games ->
    [1] Une ronde
   *[other] { $games } rondes
}** de { $minutes } { $minutes ->
    [1] minute
   *[other] minutes
    } au plus, par tables de trois à cinq. S’il y a plusieurs tables, les quatre meilleurs jouent ensuite une finale.
event-official = Règles officielles
event-jokers = Atouts : { $jokers }
event-points = Chaque ronde rapporte des points selon la place : de { $most } pour la première à { $least } pour la dernière.
event-ties = Départage : le plus de victoires, puis la meilleure dernière ronde, puis l’ordre d’inscription.
event-final-decides = La finale décide des premières places. Les points sont ceux des rondes précédentes.
event-signed-up = **{ $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
}** · de { $least } à { $most } personnes
event-confirm = **Ça commence.** Appuie sur **Je suis là** pour avoir ta place.
event-deal-at = Première donne { $when }, ou dès que tout le monde est là.
event-roll-call = **{ $event }** commence. Appuie sur **Je suis là** pour avoir ta place.
event-call-to-table = **{ $game }** : tu joues à cette table. Ta main arrive en MP, ou appuie sur **{ label-my-hand }** ci-dessous.
event-game = Ronde { $game } sur { $games }
event-table = Table { $number }
event-final = Finale
event-gone = n’est plus là
event-interfered = ne peut plus gagner, après son intervention
event-next-at = Prochaine ronde { $when }.
event-final-at = Finale { $when }.
event-standing = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, rang { $rank } sur { $entrants }
event-removals = { $count ->
        [one] { $count } joueur a été retiré
       *[other] { $count } joueurs ont été retirés
    }. Personne n’est repêché pour la finale.
event-blocked = ⚠️ Une table ne peut pas obtenir son fil. Le bot a besoin ici des permissions Créer des fils publics et Envoyer des messages dans les fils, et le serveur doit avoir de la place pour un fil de plus. Sans cela, le tournoi sera annulé { $when }.
event-champion = { $champion } remporte le tournoi !
event-ended-played = Personne ne remporte le titre. Il se gagne en jouant, sans qu’un arrêt ou un retrait en décide.
event-ended-cancelled = Ce tournoi a été annulé.
event-ended-too_few = Annulé : moins de { $least } personnes sont venues.
event-ended-missed = Annulé : le bot était hors ligne à l’heure prévue.
event-ended-no_threads = Annulé : une table n’a pas pu obtenir son fil.
event-again = Le tournoi de la semaine prochaine a ses propres inscriptions.
event-moved = **{ $event }** change d’horaire.
event-absent = **{ $event }** a commencé sans toi.
event-dropped = Tu as manqué des tours ou perdu ta place : tu ne joues plus dans **{ $event }**.
event-you-sit-out = ⚠️ Tu n’étais plus là à la fin : cette ronde ne te rapporte rien et tu ne joues plus.
event-way-back = Appuie sur **{ label-event-here }** pour jouer la suite.
event-removed = Ta participation à **{ $event }** a été annulée.
event-finalists = **La finale** oppose { $names }. Suis-la depuis { $channel }. Tu sauras qui gagne.
event-game-cut-short = La ronde s’est terminée plus tôt
event-game-moved = Le fil a été supprimé
event-others-playing = D’autres tables jouent encore : les places peuvent changer.
event-then-next_game = La ronde { $game } suit après une courte pause. Tu recevras une mention à ta table.
event-then-final = Les quatre meilleurs jouent la finale après une courte pause et seront mentionnés.
event-then-new_thread = La ronde continue dans un nouveau fil, avec les mêmes cartes.
event-then-champion = Le tournoi est terminé. Le titre est annoncé dans { $channel }.
event-then-no_champion = { event-ended-played }
event-then-called_off = Le tournoi a été annulé.
event-as-of-now = Voici la situation actuelle. [Ce message]({ $link }) reste à jour.
event-cancel-question = Annuler **{ $event }** du { $date } ? Ses rondes s’arrêtent et personne ne remporte le titre. C’est irréversible.
event-remove-question = **Retirer { $player } ?** Ce joueur ne pourra pas revenir dans ce tournoi.
event-kick-question = **Exclure { $player } de cette ronde ?** Elle ne lui rapportera rien.
event-stop-question = **Arrêter cette ronde ?** Elle sera comptée d’après les mains actuelles.
event-leave-question = **Quitter le tournoi ?** Tu perds ta place dans cette ronde, qui ne te rapportera rien.
event-costs-your-title = Comme tu participes aussi, tu renoncerais à la finale et au titre.
event-bars-you = Si tu t’inscris ensuite, tu ne pourras pas gagner ce tournoi.
event-may-cost-the-title = Si cela peut décider du titre, personne ne le remporte.
event-removed-by-player = { $organiser }, qui participe à **{ $event }**, en a retiré { $player }.
event-cancelled-by-player = { $organiser }, qui participait à **{ $event }**, a annulé ce tournoi.
history-event = ronde de tournoi
done-event-created = Début du tournoi : { $local } (fuseau { $zone }). Pour toi : { $date }. Il se déroule tout seul, et `/uno-event lancer` le démarre plus tôt.
done-event-moved = Nouvel horaire : { $local } (fuseau { $zone }). Pour toi : { $date }. Les inscrits sont prévenus.
done-event-roll-call = Les inscrits sont invités à confirmer. Relance cette commande pour commencer avec ceux qui l’ont fait.
done-event-started = La première ronde commence.
done-event-removed = Ce joueur est retiré du tournoi et ne peut plus s’y inscrire.
done-event-cancelled = Le tournoi est annulé.
done-event-signed-up = Inscription confirmée pour le { $date }. Si le bot te mentionne au lancement, appuie sur **Je suis là** pour avoir ta place.
done-event-here = Tu as ta place. Le bot te mentionnera à ta table.
done-event-seated = Ta table : { $channel }.
done-event-next-game = Tu joues à la prochaine ronde, et le bot te mentionnera à ta table.
done-event-no-more = Ta présence est notée. Il ne reste aucune ronde à rejoindre, hormis une finale pour les quatre meilleurs.
done-event-game-stopped = La ronde de cette table est arrêtée, et comptée d’après les mains actuelles. Le tournoi continue : `/uno-event annuler` y met fin.
done-event-left = Tu as quitté le tournoi.
refused-event-not-organiser = Il faut la permission Gérer les événements ou Gérer le serveur.
refused-event-needs-text-channel = Un tournoi a besoin d’un salon textuel ordinaire, où ses tables peuvent avoir des fils.
refused-event-no-zone = Choisis le fuseau horaire du serveur avec l’option `fuseau`, par exemple `Europe/Paris`. Il sera mémorisé.
refused-event-out-of-range = Le début doit être à venir, dans { $most } jours au plus.
refused-event-clocks-change = C’est le changement d’heure : cette heure-là existe deux fois, ou pas du tout. Choisis-en une autre.
refused-event-here-already = Ce salon a déjà un tournoi. Annule-le, ou utilise un autre salon.
refused-event-too-many = Un serveur peut avoir { $most } tournois à la fois.
refused-event-none = Ce serveur n’a aucun tournoi. `/uno-event créer` en organise un.
refused-event-elsewhere = Ce salon n’a pas de tournoi. Utilise la commande dans { $channels }.
refused-event-over = Ce tournoi est terminé.
refused-event-under-way = Le tournoi a déjà commencé.
refused-event-move-to = Indique une nouvelle heure, un nouveau jour ou les deux.
refused-event-too-few = Il faut { $least } personnes pour commencer. Pour l’instant : { $count }.
refused-event-full = Le tournoi est complet : il accueille { $most } personnes.
refused-event-too-late = La dernière ronde est distribuée : il est trop tard pour participer.
refused-event-removed = Un organisateur a mis fin à ta participation à ce tournoi.
refused-event-not-in = Tu ne participes pas à ce tournoi.
refused-event-they-are-not-in = Cette personne ne participe pas à ce tournoi.
refused-event-table = Une table de tournoi n’a pas d’hôte et ne peut pas être mise en pause. Un organisateur ou un modérateur peut utiliser `/uno exclure` et `/uno arrêter`.
refused-event-rivals-table = Tu joues dans ce tournoi : tu ne peux donc ni exclure un joueur ni arrêter le jeu aux autres tables. Un organisateur peut utiliser `/uno-event retirer`.
refused-event-thread = Ce fil est réservé à un tournoi jusqu’à sa fin. Ouvre une table dans { $channel }.

## Typed times, dates and time zones

refused-time-unreadable = Ce n’est pas une heure. Écris par exemple `20:30` ou `20h30`, sans jour ni fuseau horaire.
refused-time-ambiguous = `{ $first }` ou `{ $second }` ? Précise l’heure.
refused-date-unreadable = Ce n’est pas une date valide. Écris par exemple `{ $example }`, `31 janvier` ou `vendredi`.
refused-date-ambiguous = `{ $first }` ou `{ $second }` (année, mois, jour) ? Précise la date.
refused-date-other-weekday = Cette date tombe un autre jour de la semaine.
refused-zone-unknown = Je ne connais ni ce lieu ni ce fuseau horaire. Tape ton pays ou une grande ville proche.
refused-zone-ambiguous = Plusieurs fuseaux horaires sont possibles : { $zones }. Tape l’un d’eux, ou une grande ville proche.
