lobby-big = À une grande table, mieux vaut une seule manche et des tours courts. L’hôte peut changer les deux.
label-wait-for-seat = Attendre une place
refused-queue-full = Les { $most } places sont prises, et la file d’attente est pleine.
refused-too-many-computers = Une table accepte au plus { $most } ordis.
you-wait-for-seat = Toutes les places sont prises. Tu entres en jeu dès qu’une place est libre à la donne. Si la partie finit avant, appuie sur **Revanche**.
you-got-a-seat = Une place était libre, elle est à toi.
waiting-for-seats = En attente d’une place : { $count }
far-hand = Suis le jeu à la table. Il s’affiche ici quand ton tour approche.
far-hand-resting = Se met à jour à ton tour, ou si tu appuies sur **Plus**.
turns-away = { $count ->
    [1] Ensuite, c’est à toi
    [2] À toi dans { $count } tours
   *[other] À toi dans environ { $count } tours
}
