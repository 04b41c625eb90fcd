out-of-reach = La meta es { $target }, pero { $why }.
undo-nothing = No hay nada que deshacer.
undo-not-yours = No puedes deshacer la jugada de otro.
outdated = La partida avanzó antes de que eso llegara.
undo-revealed = La última jugada reveló algo y no se puede deshacer.
undone = Deshecho.
undone-what = Deshecho: { $what }
undone-end = Se pasó el turno.
offer-gone = Esa oferta ya no está en la mesa.
not-a-move = Esa no es una de tus jugadas.
went-on-elsewhere = La partida siguió en otra pestaña. Así está ahora.
deal-fell-through = No hay trato: una de las partes no tiene esas cartas.
deal-with-another = { $name } prefirió comerciar con { $rival }.
deal-with-nobody = { $name } no acepta ese trato.
have-too-few = { $count ->
    [0] No tienes { $resource }.
   *[other] Solo tienes { count-resource }.
}
bank-one-kind-a-card = Por cada carta que recibes, la banca pide cartas de un solo tipo.
bank-would-take = La banca pediría { $price }.
no-more-in-the-game = No hay más cartas de { $resource } en el juego.
picked-enough = Ya has elegido { $count }. Devuelve una primero.
have-no-more = No te queda más { $resource }.
thing-at = { $thing }: { $place }
target-knight = Caballero { $strength } { $active ->
    [yes] activo
   *[no] inactivo
} de { $name }: { $place }
target-usual = { $place }, la elección habitual
chit-stays = { $place } se queda: { $why }
head-back = Devuélveselo a { $name }
all-hidden = Hasta entonces no se ve ninguna carta.
head-pass = Pásaselo a { $name }
head-shares = { $name } comparte la victoria
head-outlasts = Gana { $name }
deadlock = Nadie sumó un punto en 100 rondas, así que gana quien tiene más.
head-wins = ¡Gana { $name }!
won-with = Con { count-points }.
head-discarding = { $name } está descartando…
head-playing = { $name } está jugando…
head-offer = { $name } quiere comerciar
offer-answer = Acepta, rechaza o propón otro trato.
offer-no-takers = Nadie acepta este trato.
offer-anyone = Cualquiera puede responder. Mantén pulsado el ojo para mirar.
head-builders = ¿Construye { $name } o alguien más?
builders-how = Pregunta en este orden. Toca al primero que construya; los anteriores pasan.
head-ask = { $name }, { $ask }
said-side = { $name } { $cards }.
said-open-side = { $name }: por decidir.
said-hand = Tienes { $cards }.
said-place = En { $place }.
hold-nothing = { $who } No tienes cartas
hold = { $who } Tienes { $cards }
cover-discard = Hay que descartar { count-cards }.
cover-next = Ahora: { $ask }.
cover-robber = Hay que mover el ladrón.
cover-picking = La posición en el orden de juego se elige en secreto.
cover-gold = Hay que elegir las cartas de un río de oro.
cover-partner = El acompañante puede construir, comprar y comerciar con la banca, o pasar.
how-card-first = O juega antes una carta de desarrollo.
ask-roll = tira los dados
ask-number = juega un número
how-number = Toca una carta para ver qué recibiría cada cual.
ask-discard = descarta { count-cards }
how-discard = Toca cartas de tu mano para descartarlas.
ask-take = toma { count-cards }
how-plenty = Invento: las que quieras de la banca, iguales o no.
how-gold = Un río de oro da lo que elijas.
ask-resource = elige un recurso
how-monopoly = Monopolio: los demás te dan todo el que tengan.
ask-steal = elige a quién robar
how-steal = Tu soldado roba una carta al azar.
ask-buy = ¿compras una carta?
ask-offer = propón un trato
how-offer = Toca cartas para añadirlas. Luego ve a la banca o pregunta a los demás.
ask-bank = comercia con la banca
how-bank = Toca lo que recibes y lo que das.
ask-terms = haz tu oferta
how-terms = Toca cartas para añadirlas.
how-terms-shared = Mantén pulsado el ojo para ver tus cartas.
ask-deal = ¿cierras el trato?
how-deal = Los demás aún pueden responder.
ask-settlement = elige un poblado
how-city = Pasa a ser ciudad y recibe dos cartas de cada hexágono.
ask-piece = pon tu { $piece }
how-twice = Toca un lugar marcado y vuelve a tocarlo.
ask-ship = elige qué barco mover
how-ship = Los barcos marcados pueden navegar.
ask-sail = mueve tu barco
ask-builder = construye o compra
how-builder = En esta fase no se comercia ni se juegan cartas.
ask-partner = juegas de acompañante
how-partner = Puedes comerciar con la banca, pero no con jugadores.
ask-act = comercia y construye
how-act = Cuando acabes, pasa el turno.
ask-closing = la subasta se cierra
how-closing = Quien comparta posición debe pasar a una libre.
ask-stay = quédate o muévete
how-stay = La subasta acaba cuando todos se quedan.
ask-bribe = muévete o soborna
how-bribe = Compartes posición. Un soborno de la banca puede tentar a tu rival a irse.
ask-position = elige tu posición
how-position = La posición 1 coloca primero y juega primero.
ask-first-settlement = pon un poblado
ask-first-city = pon una ciudad
how-pays = De aquí salen tus primeras cartas.
ask-second-settlement = pon otro poblado
ask-link = pon { $ships ->
    [yes] carretera o barco
   *[no] una carretera
}
how-link = Sale de tu nuevo edificio.
ask-harvest = toma tus primeras cartas
how-harvest-city = Toca uno de tus dos poblados. Te da una carta por hexágono y pasa a ser ciudad.
how-harvest = Toca uno de tus dos poblados y recibe una carta por hexágono. Se suele elegir el del círculo dorado.
ask-free = pon { $ships ->
    [yes] carretera o barco
   *[no] una carretera
} gratis
how-free-first = Construcción de carreteras: 1 de 2.
how-free-last = Construcción de carreteras: 2 de 2.
ask-either = mueve ladrón o pirata
how-either = Toca tierra para el ladrón, o el mar para el pirata.
ask-robber = mueve el ladrón
how-robber = Toca un hexágono. Con el ladrón, no produce.
ask-chit = numera la tierra nueva
how-chit = En la bolsa { $count ->
    [one] queda 1 número
   *[other] quedan { $count } números
}.
ask-blank = elige qué hexágono numerar
how-blank = Los dos hexágonos nuevos reciben número, uno tras otro.
ask-move-chit = elige qué número mover
how-move-chit = La bolsa está vacía. Toca un número marcado; en los demás, un símbolo indica qué los protege.
ask-place = elige un lugar
ask-red-die = elige el dado rojo
ask-track = elige una rama
ask-city = elige una ciudad
ask-first-number = elige un número
ask-knight = elige un caballero
ask-merchant = pon el mercader
ask-remove = elige qué quitar
ask-fleet = elige qué cambiar
ask-commodity = elige una mercancía
ask-rival = elige un rival
ask-pillage = elige qué ciudad pierdes
how-pillage = Ganaron los bárbaros y tu defensa fue la más débil: una ciudad pasa a ser poblado.
ask-deck = elige un mazo
how-deck = Empataste en la mejor defensa y ganas una carta de progreso.
ask-scrap = descarta una carta
how-surplus = Solo puedes conservar cuatro.
ask-aqueduct = toma un recurso
how-aqueduct = La tirada no te dio nada, así que tu Acueducto te da uno.
ask-march = mueve tu caballero
how-retreat = { $name } lo desplazó. Se retira por tus carreteras.
how-chased-robber = Tu caballero lo ahuyentó. Toca un hexágono.
ask-pirate = mueve el pirata
how-chased-pirate = Tu caballero lo ahuyentó. Toca el mar.
ask-smith = ¿asciendes otro?
how-smith = El Herrero asciende gratis a un segundo caballero.
ask-give-commodity = da una mercancía
how-give-commodity = El Puerto comercial de { $name } te da un recurso a cambio.
how-dues = La fila de abajo es la mano de { $name }. Un tercer toque vuelve a empezar.
ask-desert = elige quién deserta
how-desert = { $name } jugó el Desertor contra ti.
ask-enlist = ¿pones un caballero?
how-enlist = Es gratis, por el que desertó.
ask-relay = ¿recolocas { FORM($piece, "el") }?
how-relay = Es gratis, en cualquier otro lado a tu alcance.
how-sabotage = { $name } jugó el Saboteador.
ask-spy = ¿le quitas una carta?
how-spy = Estas son las cartas de progreso de { $name }.
ask-give = da { count-cards }
how-wedding = Toca cartas de tu mano: son tu regalo para la Boda de { $name }.
ask-wait = espera un momento
how-fifth-card = Tienes cinco cartas de progreso. Juega o descarta una antes de terminar tu turno.
how-alchemist-first = O juega antes tu Alquimista.
how-knight = Toca uno de los tuyos para darle una orden.
ask-recruit = pon un caballero
how-recruit = Toca una encrucijada libre para reclutar, o un caballero para darle una orden.
how-inactive = Este caballero { $strength } está inactivo, así que no defiende.
how-roused = Este caballero { $strength } está activo y podrá actuar desde tu próximo turno.
how-active = Este caballero { $strength } está activo. Si actúa, queda inactivo.
ask-order = da una orden
how-march = Por tus carreteras, hasta una encrucijada libre o un rival más débil.
how-wall = Con cada muralla conservas 2 cartas más si sale un 7.
ask-metropolis = pon la metrópoli
ask-second-number = elige otro número
how-swap = Los dos se intercambian.
ask-any-number = elige el número
ask-yellow-die = elige el dado amarillo
how-red-die = El dado rojo marca { $red }.
how-harbour = Puerto comercial: cada rival da una mercancía por un recurso tuyo.
ask-harbour = elige qué dar
how-guest = { $name } responde con una mercancía, si tiene.
how-scrap = Solo puedes conservar cuatro cartas de progreso.
recap-income = En los turnos de los demás recibiste { $cards }.
recap-settlements = { $count ->
    [one] un poblado
   *[other] { $count } poblados
}
recap-cities = { $count ->
    [one] una ciudad
   *[other] { $count } ciudades
}
recap-built = { $name } construyó { $built }.
preview-pay = Pagas { $cost }
preview-any-card = una carta al azar
preview-buy = Pagas { $cost } por { $card }
preview-harvest = Una carta de cada uno: { $yields }
preview-sail = Mover un barco es gratis, una vez por turno.
preview-chit = Quita { $lost } a { $names }
preview-frame = Fuera del mapa, el pirata no bloquea ni roba.
preview-robber = Bloquea { $lost } a { $names }
preview-more = Más de { $yields }
preview-doubles = Duplica { $yields }
preview-yields = Produce { $yields }
preview-route = por { FORM($piece, "un") }.
preview-free-route = Pones { FORM($piece, "un") } gratis.
yield = { $resource } con el { $number }
preview-barren = No produce nada
preview-harbour = + 3:1
preview-special-harbour = + 2:1 de { $resource }
preview-pirate = Junto al pirata no se construyen ni se mueven barcos.
preview-no-loss = Aquí nadie pierde producción.
preview-no-gain = Ninguna carta más en { $count } { $count ->
    [one] turno
   *[other] turnos
}
preview-gain = En { $count } { $count ->
    [one] turno
   *[other] turnos
}: +{ $cards }
preview-share = { $name }: { $cards }.
preview-no-shares = Nadie recibiría nada.
preview-holding = { $name } ({ count-cards })
preview-no-discards = Nadie descartaría.
preview-discards = { $names } { $people ->
    [one] descartaría
   *[other] descartarían
}.
preview-ace-peaceful = Recuperas tus cartas de número.
preview-ace = Mueves el ladrón y recuperas tus cartas de número.
preview-recruit = Empieza inactivo.
preview-wall = Conservas { count-cards } con un 7.
preview-medicine = Pagas { $cost } por una ciudad.
preview-seven = Un 7: nada produce, y las manos grandes pierden la mitad.
preview-no-income = El { $number } no te da ninguna carta.
preview-income = El { $number } te da { $cards }
preview-robs-nobody = No roba a nadie.
preview-robs = Roba a { $names }.
preview-merchant = 1 punto, y cambias { $resource } a 2:1 con la banca.
preview-idle-merchant = 1 punto, y nada que cambiar.
preview-card = { $card }: { $text }
preview-pillage = Tu defensa fue la más débil: pasa a ser poblado y pierde su muralla.
save-damaged = sus datos están dañados
changed-elsewhere = Esta partida cambió en otra pestaña, y { $why }.
