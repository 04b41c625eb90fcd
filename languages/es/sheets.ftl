upshot-loss = { $names } { $people ->
    [one] perdería
   *[other] perderían
} una ciudad.
upshot-point = { $names } { $people ->
    [one] ganaría
   *[other] ganarían
} un punto de Defensor.
upshot-cards = { $names } { $people ->
    [one] sacaría una carta de progreso
   *[other] sacarían una carta de progreso cada cual
}.
upshot-none = No se perdería ninguna ciudad.
distance = { $count ->
    [0] en tierra
   *[other] a { count-steps }
}
approach = Bárbaros: { $distance }, con fuerza { $attack } contra una defensa de { $defence }. { $upshot }
at-sea = Están { $distance }, y avanzan cada vez que sale un barco en el dado de eventos.
ashore = Han desembarcado y han vencido.
if-they-landed = Si desembarcaran ahora: { $upshot }
sheet-menu = Menú
sheet-log = Historial
sheet-scores = Puntos y reservas
sheet-cards = Cartas de desarrollo
sheet-forecast = Previsión
sheet-board = Descripción del tablero
sheet-luck = La partida hasta ahora
sheet-barbarians = Los bárbaros
sheet-tracks = Mejoras de ciudad
sheet-progress = Cartas de progreso
sheet-counts = Cartas y dados
sheet-keys = Teclado
figure-robber = ladrón
figure-pirate = pirata
words-figures = Figuras
words-rows = Filas, desde arriba
words-harbours = Puertos
read-cards = { $count } × { $card }: leer sus reglas
play = Jugar
offer = Ofrecer
offer-card = Ofrecer { $card }
wasted = Ahora no te serviría de nada.
read-card = { $card }: leer sus reglas
timing-point = Cuenta sola y sigue oculta hasta que ganes.
timing-development = Una carta por turno, antes o después de tirar. No en el turno en que la compras.
timing-steady = Una carta por turno. No en el turno en que la compras.
timing-early = Una carta por turno, antes de comerciar o construir. No en el turno en que la compras.
timing-alchemist = Antes de tirar.
timing-progress = Después de tirar, tantas como quieras.
points = Puntos
cards-in-hand = Cartas en mano
numbers-held = Números en mano
roads-left = Carreteras restantes
ships-left = Barcos restantes
settlements-left = Poblados restantes
cities-left = Ciudades restantes
knights-left = Caballeros { FORM($strength, "pl") } restantes
active-strength = Fuerza activa
defender-points = Puntos de Defensor
safe-on-seven = A salvo con un 7
level-reached = Nivel de { $track }
cards-of-track = Cartas de { $track }
count-of-card = { $count } × { $card }
goal = Se gana con { $count }
recruit-or-promote = Reclutar o ascender
bank-and-deck = { $cards } y { count-development }
seat-level = { $name } { $level }
next-level = Siguiente: { $name }
improve-for = Mejorar { $track }: { $cost }
ability-at = Nivel { $level }: { $ability }
levels = Niveles: { $levels }.
has-metropolis = { $name } tiene la metrópoli
bounty = Ahora:
open-row = Fila abierta
no-development = No tienes ninguna. Cada una cuesta { $cost }.
no-progress = No tienes ninguna. Se consiguen con las mejoras de ciudad: si el dado de eventos muestra una rama, el dado rojo dice quién saca.
bank = Banca
deck = mazo
bag = Números en la bolsa
costs = Precios
progress-decks = Mazos de progreso
meter = { $resource }: { $dots }
dots-saved = Puntitos acumulados: cada { $count } dan una carta
log = Jugadas hasta ahora
log-empty = Aún no ha pasado nada.
log-earlier = Ver anteriores
log-got = + { $what }
log-built = construyó { $what }
log-moved = movió { $what }
log-played = jugó { $what }
log-bought = compró { $what }
log-blocked = { $what } bloqueó { $other }
log-discarded = descartó { $what }
log-stole = robó { $what } a { $other }
log-took = tomó { $what }
log-from = { $what } de { $other }
log-took-from = tomó { $what } de { $other }
log-traded = cambió { $what } por { $other } con { $third }
log-numbered = encontró { $what }
log-won = ganó { $what }
log-nearer = { $what } avanzó
log-beat = { $what } venció a { $other }
log-lost-to = { $what } perdió ante { $other }
log-lost = perdió { $what }
log-drew = sacó { $what }
log-improved = { $what } nivel { $other }
log-recruited = reclutó { $what }
log-promoted = ascendió { $what }
log-activated = activó { $what }
log-displaced = desplazó { $what }
log-swapped = { $what } se cambió por { $other }
scene-seven = ¡Un 7!{ $anyone ->
    [yes] {""}
   *[no] {" "}Nadie descarta
}
scene-ace = ¡El As!{ $anyone ->
    [yes] {""}
   *[no] {" "}Nadie descarta
}
scene-attack-won = Ganan los bárbaros, { $attack } a { $defence }
scene-attack-lost = Ganan los caballeros, { $defence } a { $attack }
scene-win = ¡Victoria!
fate-discards = descarta { $count }
fate-robber = mueve el ladrón
fate-pillaged = pierde una ciudad
fate-draws = saca una carta
fate-points = +{ count-points }
fate-points-lost = −{ count-points }
fate-wins = gana con { count-points }
fate-wins-by-resignation = gana por abandono
fate-bought = la compró
fate-drew = la sacó
fate-played = la jugó
tracker = Contador de cartas
tracker-note = Lo que cada jugador tiene seguro, según lo que vieron todos. «2?» son dos cartas más, de los tipos indicados al lado.
tracker-unsure = { $count } más, entre { $kinds }
tracker-empty = sin cartas
rolled-so-far = { $count } { $count ->
    [one] tirada
   *[other] tiradas
}: { $counts }
rolled-times = { $count } { $count ->
    [one] vez
   *[other] veces
} el { $number }
rolls-note = La línea marca la media.
cards-played = Cartas jugadas
none-played = Aún ninguna.
key-name-undo = Ctrl Z
key-name-escape = Esc
key-roll = Tirar los dados
key-end = Pasar el turno
key-trade = Comerciar
key-tool = Construir, según los botones desde la izquierda
key-cards = Tus cartas de desarrollo o de progreso
key-zoom = En el tablero: acercar, alejar y ajustar
keys-on = Atajos con letras y números
keys-mouse = Con ratón, señala un lugar para ver qué pasaría y haz clic para construir.
their-strength = Su fuerza: todas las ciudades
our-strength = La defensa: todos los caballeros activos
about-attacks = Cómo funciona un ataque
track-done = Ya están todos los niveles.
about-improvements = Cómo funcionan las mejoras
who-plays = Quién juega como { $name }
pass-for = Pasar por { $name }
pass-for-note = Salta tu fase especial de construcción si no te alcanza para nada, y los demás lo notarán.
how-to-play = Cómo se juega
board-in-words = Describir el tablero
export-game = Exportar partida
export-note = Una partida exportada contiene las cartas de todos y las tiradas futuras.
luck-so-far = La suerte hasta ahora
open-hands = Manos a la vista
open-hands-note = La pantalla no se tapa entre turnos, y no hay secretos.
tips = Consejos
speak-turns = Anunciar cada turno
fair-dice = Dados limpios
fair-dice-note = Este código fija todas las tiradas y cartas que están por salir. Al final, el análisis las comprueba con él.
share-board = Compartir este tablero
open-in-designer = Abrirlo en el editor
figure-knight-basic = caballero básico
figure-knight-basic-active = caballero básico activo
figure-knight-strong = caballero fuerte
figure-knight-strong-active = caballero fuerte activo
figure-knight-mighty = caballero poderoso
figure-knight-mighty-active = caballero poderoso activo
figure-wall = muralla
figure-ruin = ruina
figure-merchant = mercader
figure-metropolis-science = metrópoli de ciencia
figure-metropolis-trade = metrópoli de comercio
figure-metropolis-politics = metrópoli de política
toward = Hacia los próximos { $count } puntitos: { $dots }
rates = { $count } en total: { $dots }
turn = Turno
rate = Ritmo
count-players = { $count } { $count ->
    [one] jugador
   *[other] jugadores
}
count-bots = { $count } { $count ->
    [one] bot
   *[other] bots
}
count-games = { $count } { $count ->
    [one] partida
   *[other] partidas
}
count-designs = { $count } { $count ->
    [one] diseño
   *[other] diseños
}
