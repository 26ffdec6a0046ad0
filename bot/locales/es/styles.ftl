### Conjuntos de reglas con nombre.

style-official = Oficial
style-official-means = La baraja clásica según el reglamento, sin reglas caseras
style-family = Familiar
style-family-means = Acumula +2 sobre +2 y +4 sobre +4. El +4 siempre vale, y se abre con un número
style-party = Fiesta
style-party-means = Acumula cartas de robo, cuélate fuera de turno y cambia de mano con un 7 o un 0
style-chaos = Caos
style-chaos-means = Como Fiesta, y además series, robar hasta poder jugar y esquivar robos con Salto o Reverso
style-no_mercy = No Mercy
style-no_mercy-means = Una baraja más dura, con +6 y +10. Con 25 cartas quedas fuera de la ronda
style-custom = A medida
style-menu = Partir de un estilo…
