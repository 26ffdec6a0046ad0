lobby-big = En una mesa grande van mejor una sola ronda y turnos cortos. El anfitrión puede cambiar ambos.
label-wait-for-seat = Esperar un lugar
refused-queue-full = Los { $most } lugares están ocupados y ya no cabe nadie más en la espera.
refused-too-many-computers = Una mesa admite como máximo { $most } CPU.
you-wait-for-seat = No quedan lugares. Entras cuando haya uno libre al repartir. Si la partida acaba antes, toca **Revancha**.
you-got-a-seat = Había un lugar libre y es tuyo.
waiting-for-seats = Esperan un lugar: { $count }
far-hand = Sigue el juego en la mesa. Aparece aquí cuando se acerca tu turno.
far-hand-resting = Se actualiza en tu turno o al tocar **Más**.
turns-away = { $count ->
    [1] Sigues tú
    [2] Faltan { $count } turnos
   *[other] Faltan unos { $count } turnos
}
