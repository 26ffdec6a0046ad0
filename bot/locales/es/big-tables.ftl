lobby-big = En una mesa grande van mejor una sola ronda y turnos cortos. El anfitrión puede cambiar las dos cosas.
label-wait-for-seat = Esperar un asiento
refused-queue-full = Los { $most } asientos están ocupados y ya no cabe nadie más en la espera.
refused-too-many-computers = Una mesa admite como máximo { $most } CPU.
you-wait-for-seat = No quedan asientos. Entras cuando haya uno libre al repartir. Si la partida acaba antes, toca **Revancha**.
you-got-a-seat = Había un asiento libre y es tuyo.
waiting-for-seats = Esperan asiento: { $count }
far-hand = Sigue el juego en la mesa. Aparece aquí cuando se acerca tu turno.
far-hand-resting = Se actualiza en tu turno o al tocar **Más**.
turns-away = { $count ->
    [1] Sigues tú
    [2] Faltan { $count } turnos
   *[other] Faltan unos { $count } turnos
}
