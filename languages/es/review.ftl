review-all-match = Los { $outcomes } resultados de dados y cartas son los que da la semilla.
review-later-ones-match = Los { $outcomes } resultados de dados y cartas desde que rige la semilla son los suyos. No se { $count ->
    [one] puede comprobar la primera jugada
   *[other] pueden comprobar las primeras { $count } jugadas
}.
review-differs = La jugada { $number } es «{ $written }», pero la semilla da «{ $dealt }».
review-no-seed = Esta partida se jugó sin semilla, así que no se pueden comprobar sus dados.
review-checking-the-dice = Comprobación de los dados
review-seed-later = Al terminar la partida se muestra la semilla y se comprueba con ella cada tirada.
review-what-this-proves = Qué demuestra esto
review-share-later = Una partida se puede compartir cuando termina.
review-share-this-game = Compartir esta partida
review-export-as-a-file = Exportar como archivo
review-start = Inicio
review-start-and-finds = Inicio y hallazgos
review-production = Producción
review-the-aqueduct = El Acueducto
review-trades = Tratos
review-the-bank = La banca
review-cards-played = Cartas jugadas
review-theft = Robos
review-discards = Descartes
review-spent = Gastos
review-knights = Caballeros
review-improvements = Mejoras
review-in = entra
review-out = sale
review-in-hand = En mano
review-blocked-by-the-robber = Bloqueadas por el ladrón
review-where-the-cards-went = Adónde fueron las cartas
review-as-expected = { $name } recibió tantas cartas como se esperaba.
review-more = { $name } recibió { count-cards } más de lo esperado, algo normal.
review-fewer = { $name } recibió { count-cards } menos de lo esperado, algo normal.
review-lucky = { $name } recibió { count-cards } más de lo esperado: tanta suerte se da en 1 de cada { $rarity } partidas.
review-unlucky = { $name } recibió { count-cards } menos de lo esperado: tan mala suerte se da en 1 de cada { $rarity } partidas.
review-no-luck-steady = Este juego no tiene dados, así que no hay suerte en la producción: cada edificio recibe su media.
review-no-luck-cards = Este juego no tiene dados, así que no hay suerte en la producción: los jugadores eligen los números.
review-received = { $count } por los dados, frente a { $expected } de media.
review-cards-above-or-below = Cartas de más o de menos
review-rolls-note = Cada barra indica cuántas veces salió un total, y su línea, la media para tantas tiradas.
review-total = Total
review-rolled = Salió
review-expected = Esperado
review-replay = Repaso
review-charts = Gráficos
review-skill = Acierto
review-findings = Conclusiones
review-part-of-the-review = Parte del análisis
review-no-such-game = Este navegador no tiene esa partida. Para enviar una partida terminada, usa el enlace de Compartir.
review-nothing-to-review = Nada que analizar
review-the-end = Final
review-points = Puntos
review-points-on-the-table = Puntos a la vista
review-before-the-first-move = Antes de la primera jugada.
review-the-turn-passes = Pasa el turno.
review-previous-move = Jugada anterior
review-move = Jugada
review-position = { $position } de { $last }. { $moment }
review-next-move = Jugada siguiente
review-level = { $track } { $level }
review-play-on-from-here = Seguir desde aquí en una partida nueva
review-public-only = Hasta que termine la partida, solo se muestra lo público y no se puede seguir desde aquí.
review-keys = Teclas: izquierda y derecha pasan una jugada; Re Pág y Av Pág, un turno; Inicio y Fin van a los extremos.
review-second-try = Segundo intento
review-retry = { $moment }: busca una jugada mejor. Se evalúa una sola.
review-back-to-the-review = Volver al análisis
review-gold-rings-the-better = El círculo dorado marca la mejor jugada.
review-red-rings-the-worse = El círculo rojo marca la peor jugada.
review-chances = Probabilidad de ganar: { $made }, frente a { $other } { $slip ->
    [yes] con la mejor opción
   *[no] de otro modo
}.
review-better-than = La otra opción: { $other }.
review-agreed = Aceptar dar a { $name } { $give } por { $take }
review-declining = Rechazar el trato
review-good-move = Buena jugada
review-slip = Descuido
review-mistake = Error
review-blunder = Error grave
review-better = Mejor: { $best }.
review-try-again = Reintentar
review-show-me = Mostrar
review-chance-of-winning = Probabilidad de ganar
review-no-decisions = Este jugador no tuvo ninguna decisión importante.
review-decisions-note = El bot difícil evalúa cada jugada solo con lo que su jugador podía saber, y como si el resto de ese turno o de la fundación se jugara bien. La precisión mide cuánto se acercaron sus decisiones a las del bot, de 0 a 100 %.
review-decisions-later = Esto se basa en lo público. Las decisiones se evalúan al terminar la partida.
review-no-bots = Los bots no responden.
review-stopped = Detenido.
review-studying = El bot difícil está repasando la partida…
review-moves-looked-at = Jugadas revisadas
review-go-on = Seguir
review-thinking = Pensando…
review-same-move = Esa es la jugada que se hizo. Prueba otra.
review-not-judged = Los bots no pudieron evaluar esa jugada.
review-well-found = ¡Bien visto! Es tan buena como la mejor: { $chance }.
review-not-yet = Todavía no: esa deja { $chance }, y la mejor, { $best }.
review-autoplay = Reproducir las jugadas
review-pause = Pausa
review-moves = Jugadas
review-hands = Manos
review-kinds-of-card = Tipos de carta
review-which-way = Qué cartas se cuentan
review-every-way = Todo lo que entró y salió
review-unseen-kind = Ocultas
review-verdict = Veredicto
review-still-on = La partida sigue en curso. El veredicto llegará cuando termine.
review-deadlock = Nadie podía sumar más, así que la victoria fue para { $names } por puntos.
review-won-with = { $name } ganó en el turno { $turn } con { count-points }: { $sources }.
review-the-rest = { $duel ->
    [yes] su rival
   *[no] sus rivales, de media
}
review-edge-buildings = Decidió la producción: suerte aparte, los edificios de { $name } rindieron { count-cards } más que los de { review-the-rest }.
review-edge-dice = Decidieron los dados: solo por suerte, { $name } recibió { count-cards } más que { review-the-rest }.
review-edge-robber = Decidió el ladrón: entre robos, bloqueos y descartes, { $name } sacó { count-cards } de ventaja a { review-the-rest }.
review-edge-cards = Decidieron las cartas jugadas: con ellas, { $name } sacó { count-cards } de ventaja a { review-the-rest }.
review-edge-trading = Decidió el ahorro: al comerciar con jugadores y con la banca, { $name } gastó { count-cards } menos que { review-the-rest }.
review-edge-none = { $name } no tuvo una ventaja clara en cartas, y ganó por cómo las gastó.
review-play-better = Además, { $name } jugó mejor, con una precisión del { $own } % frente al { $best } % de { $rival }.
review-play-alike = { $name } y { $rival } jugaron casi igual de bien, con precisiones del { $own } % y el { $best } %.
review-play-worse = Pero { $rival } jugó mejor, con una precisión del { $best } % frente al { $own } % de { $name }.
review-stalled = { $name } no sumó nada.
review-turning-points = Momentos clave
review-turning-point = { $moment }: { $name } pasa de { $before } a { $after }.
review-marks = Cómo jugó cada cual
review-accuracy-of = Precisión: { $accuracy } %
review-see-decisions = Ver las decisiones clave
review-opening = Apertura
review-opening-grade = Apertura: { $grade }
review-grade = { $grade ->
    [A] Fue la mejor posible, o casi.
    [B] Fue sólida, con poco que mejorar.
    [C] Fue aceptable, pero las había mejores.
    [D] Fue floja y regaló un punto o más.
   *[E] Fue mala y regaló dos puntos o más.
}
review-placement = { $number ->
    [1] Primera
   *[other] Segunda
} encrucijada
review-placed = { $rank ->
    [1] Fue la mejor
    [2] Fue la segunda mejor
    [3] Fue la tercera mejor
   *[other] No estaba entre las tres mejores
}: { $place }.
review-best-corner = La mejor era { $place }.
review-corners-key = Las mejores están numeradas en el tablero, y la elegida lleva un círculo.
merit-choice = { $choice ->
    [better] Una jugada mejor
    [declining] Rechazar
   *[made] Esta jugada
}
merit-wins = { merit-choice } gana la partida en este turno.
merit-award = { merit-choice } permite ganar { FORM($award, "el") } en este turno.
merit-scores = { merit-choice } puede sumar { count-points } más en este turno.
merit-yields = { merit-choice } lleva a edificios que dan { count-cards } más cada 36 tiradas.
merit-starts-richer = { merit-choice } debería cerrar la fundación con edificios que dan { count-cards } más cada 36 tiradas.
merit-supplies = { merit-choice } lleva a producir más { $resource }.
merit-trades-cheaper = { merit-choice } lleva a mejores cambios con la banca.
merit-unblocks = { merit-choice } aleja al ladrón de los mejores hexágonos propios.
merit-room = { merit-choice } deja mejores encrucijadas al alcance.
merit-route = { merit-choice } ayuda más en la lucha por { FORM($award, "el") }.
merit-cards = { merit-choice } da ventaja en cartas de desarrollo y caballeros.
merit-spares-hand = { merit-choice } deja la mano a salvo de un 7.
merit-keeps-cards = { merit-choice } termina el turno con { count-cards } más en la mano.
merit-starts-with = { merit-choice } empieza la partida con { count-cards } más.
merit-suits-hand = { merit-choice } deja cartas más útiles.
merit-new-land = { merit-choice } acerca más a tierras nuevas.
merit-improves = { merit-choice } avanza más en { $track }.
merit-defends = { merit-choice } protege mejor de los bárbaros.
merit-progress = { merit-choice } guarda una carta de progreso para un momento mejor.
merit-sets-back = { merit-choice } frena más a { $name }.
merit-overall = { merit-choice } gana un poco en todo.
