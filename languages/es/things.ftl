### De «tú», sin «vosotros» ni «coger»; lo ocurrido va en pretérito simple. Botones en infinitivo, indicaciones en imperativo.
### Términos de la caja: poblado, encrucijada, mercancía, la banca, Invento, Gran ruta comercial (también con barcos).
### Además: recurso (materia prima), lado, puntitos (los de las fichas), rama (de mejoras), meta, fundación, acompañante, Elo.
### «Robar» es quitar a un rival; del mazo se «saca». $place ya lleva artículo, salvo el mar (véase own-place).
### Atributos: .el y .un (con artículo), .pl (plural), .reader (es quien lee).

list = { $rest } { INITIAL($last) ->
    [i] e
   *[other] y
} { $last }
heading = { $heading }:
nothing = nada
count-resource = { $count } { own-kind }
count-cards = { $count } { $count ->
    [one] carta
   *[other] cartas
}
count-points = { $count } { $count ->
    [one] punto
   *[other] puntos
}
count-steps = { $count } { $count ->
    [one] paso
   *[other] pasos
}
count-development = { count-cards } de desarrollo
count-progress = { count-cards } de progreso
namesake = { $name } ({ $colour })
resource-wood = madera
    .pl = maderas
    .un = una madera
resource-brick = arcilla
    .pl = arcillas
    .un = una arcilla
resource-wool = lana
    .pl = lanas
    .un = una lana
resource-wheat = trigo
    .pl = trigos
    .un = un trigo
resource-ore = mineral
    .pl = minerales
    .un = un mineral
resource-paper = papel
    .pl = papeles
    .un = un papel
resource-cloth = tela
    .pl = telas
    .un = una tela
resource-coin = moneda
    .pl = monedas
    .un = una moneda
resource-gold = oro
    .pl = oros
    .un = un oro
    .el = el oro
piece-road = carretera
    .pl = carreteras
    .un = una carretera
    .el = la carretera
piece-ship = barco
    .pl = barcos
    .un = un barco
    .el = el barco
piece-settlement = poblado
    .pl = poblados
    .un = un poblado
    .el = el poblado
piece-city = ciudad
    .pl = ciudades
    .un = una ciudad
    .el = la ciudad
terrain-forest = bosque
    .el = el bosque
terrain-hills = cerro
    .el = el cerro
terrain-pasture = pasto
    .el = el pasto
terrain-fields = campo
    .el = el campo
terrain-mountains = montaña
    .el = la montaña
terrain-desert = desierto
    .el = el desierto
terrain-sea = mar
    .el = el mar
terrain-gold = oro
colour-red = rojo
colour-blue = azul
colour-white = blanco
colour-orange = naranja
colour-green = verde
colour-brown = marrón
track-science = ciencia
track-trade = comercio
track-politics = política
strength-basic = básico
    .pl = básicos
strength-strong = fuerte
    .pl = fuertes
strength-mighty = poderoso
    .pl = poderosos
ace-face = A
award-road = Gran ruta comercial
    .el = la Gran ruta comercial
award-route = Gran ruta comercial
award-army = Gran ejército de caballería
    .el = el Gran ejército de caballería
harbour-any = puerto 3:1
harbour-special = puerto 2:1 de { $resource }
player-person = Persona
player-easy = Bot fácil
player-medium = Bot medio
player-hard = Bot difícil
way-n = norte
way-ne = noreste
way-e = este
way-se = sureste
way-s = sur
way-sw = suroeste
way-w = oeste
way-nw = noroeste
place-hex = { FORM($terrain, "el") } { $number }
place-blank-hex = { FORM($terrain, "el") } sin número
place-barren-hex = { FORM($terrain, "el") }
place-sea = mar al { $way } { own-of-hex }
place-open-sea = mar abierto en { $at }
place-corner = la encrucijada entre { $hexes }
place-outer-corner = la encrucijada { $way } { own-of-hex }
place-side = el lado entre { $hexes }
place-outer-side = el lado { $way } { own-of-hex }
place-with-harbour = { $place }, con { $harbour }
place-with-owners = { $place }, con { $owners }
preset-simple = Juego sencillo
preset-advanced = Juego estándar
preset-greater = Gran Catan
preset-strategy = Strategy Settlers
preset-crucible = Clay Crucible
preset-knights = Ciudades y Caballeros
credit-strategy = Basado en las reglas de Strategy Settlers, una variante no oficial.
credit-crucible = Basado en Clay Crucible Catan, una variante no oficial de Michael Iachini, de Clay Crucible Games.
rules-plain = { $game }, a { count-points }.
rules-with-options = { $game }, a { count-points }, con { $options }.
option-ships = barcos
option-paired = turnos en pareja
option-special-build = fase especial de construcción
option-deck = mazo de dados
option-friendly-robber = ladrón amistoso
option-number-cards = cartas de número
option-tournament-start = inicio de torneo
option-open-row = fila abierta
option-bank-only = comercio solo con la banca
option-auction = subasta del orden de juego
option-early-soldiers = soldados solo antes de gastar
option-hand-limit = límite de mano de { $limit }
card-knight = Caballero
card-soldier = Soldado
card-roads = Construcción de carreteras
card-plenty = Invento
card-monopoly = Monopolio
card-point = Punto de victoria
card-text-knight = Mueve el ladrón{ $ships ->
    [yes] {" "}o el pirata
   *[no] {""}
} y roba allí a un rival.
card-text-soldier = Quien tenga más de { $limit } cartas descarta la mitad, tú también. Luego roba a cualquier rival.
card-text-roads = Pon gratis dos carreteras{ $ships ->
    [yes] {" "}o barcos
   *[no] {""}
}.
card-text-plenty = Toma de la banca las dos cartas que quieras.
card-text-monopoly = Elige un recurso. Los demás te dan todo el que tengan.
card-text-point = Vale 1 punto mientras la tengas.
progress-alchemist = Alquimista
progress-text-alchemist = { $by_cards ->
    [yes] En vez de jugar una carta de número, elige el dado rojo y cualquier número.
   *[no] Antes de tirar, elige qué sale en los dados.
}
progress-crane = Grúa
progress-text-crane = Compra una mejora por una mercancía menos.
progress-engineer = Ingeniero
progress-text-engineer = Construye gratis una muralla.
progress-inventor = Inventor
progress-text-inventor = Intercambia dos números{ $by_cards ->
    [yes] {" "}distintos
   *[no] , salvo 2, 6, 8 y 12
}.
progress-irrigation = Irrigación
progress-text-irrigation = Toma 2 trigos por cada campo donde tengas edificios.
progress-medicine = Medicina
progress-text-medicine = Construye una ciudad por 1 trigo y 2 minerales.
progress-mining = Minería
progress-text-mining = Toma 2 minerales por cada montaña donde tengas edificios.
progress-printer = Imprenta
progress-text-printer = Vale 1 punto.
progress-roads = Construcción de carreteras
progress-text-roads = { card-text-roads }
progress-smith = Herrero
progress-text-smith = Asciende gratis hasta dos caballeros.
progress-harbour = Puerto comercial
progress-text-harbour = Este turno, da a cada rival un recurso por la mercancía que elija.
progress-master-merchant = Maestro mercader
progress-text-master-merchant = Mira la mano de un rival con más puntos y quítale 2 cartas.
progress-merchant = Mercader
progress-text-merchant = Pon el mercader junto a un edificio tuyo: 1 punto, y cambias ese recurso a 2:1.
progress-fleet = Flota mercante
progress-text-fleet = Elige un tipo de carta. Este turno lo cambias a 2:1 con la banca.
progress-resource-monopoly = Monopolio de recursos
progress-text-resource-monopoly = Elige un recurso. Cada rival te da hasta 2.
progress-trade-monopoly = Monopolio comercial
progress-text-trade-monopoly = Elige una mercancía. Cada rival te da 1.
progress-bishop = Obispo
progress-text-bishop = Mueve el ladrón y roba allí a todos los rivales.
progress-constitution = Constitución
progress-text-constitution = Vale 1 punto.
progress-deserter = Desertor
progress-text-deserter = Un rival pierde un caballero, y tú puedes poner uno igual de fuerte.
progress-diplomat = Diplomático
progress-text-diplomat = Quita una carretera{ $ships ->
    [yes] {" "}o un barco
   *[no] {""}
} con un extremo libre. Si la pieza es tuya, recolócala.
progress-intrigue = Intriga
progress-text-intrigue = Desplaza a un caballero rival que esté en una carretera tuya.
progress-saboteur = Saboteador
progress-text-saboteur = Quien te iguale o supere en puntos descarta la mitad de su mano.
progress-spy = Espía
progress-text-spy = Mira las cartas de progreso de un rival y quítale una.
progress-warlord = Comandante
progress-text-warlord = Activa gratis todos tus caballeros.
progress-wedding = Boda
progress-text-wedding = Cada rival con más puntos te da 2 cartas.
level-science-1 = Escuela
    .el = la Escuela
level-science-2 = Biblioteca
    .el = la Biblioteca
level-science-3 = Acueducto
    .el = el Acueducto
level-science-4 = Teatro
    .el = el Teatro
level-science-5 = Universidad
    .el = la Universidad
level-trade-1 = Mercado
    .el = el Mercado
level-trade-2 = Casa de comercio
    .el = la Casa de comercio
level-trade-3 = Gremio
    .el = el Gremio
level-trade-4 = Banco
    .el = el Banco
level-trade-5 = Gran lonja
    .el = la Gran lonja
level-politics-1 = Ayuntamiento
    .el = el Ayuntamiento
level-politics-2 = Embajada
    .el = la Embajada
level-politics-3 = Fortaleza
    .el = la Fortaleza
level-politics-4 = Tribunal
    .el = el Tribunal
level-politics-5 = Gran consejo
    .el = el Gran consejo
ability-science = Toma un recurso si una tirada no te da nada.
ability-trade = Cambias mercancías a 2:1 con la banca.
ability-politics = Tus caballeros pueden ser poderosos.
gives-metropolis = La metrópoli: 2 puntos.
gives-metropolis-for-good = La metrópoli, para siempre: 2 puntos.
gives-draws = Sacas cartas de { $track } con 1–{ $most } en el dado rojo.
own-kind = { $count ->
    [one] { $resource }
   *[other] { FORM($resource, "pl") }
}
own-of-hex = { INITIAL($hex) ->
    [e] d{ $hex }
    [m] del { $hex }
   *[other] de { $hex }
}
own-place = { INITIAL($place) ->
    [m] el { $place }
   *[other] { $place }
}
own-le-victim = { FORM($victim, "reader") ->
    [yes] te
   *[no] le
}
own-a-victim = { FORM($victim, "reader") ->
    [yes] {""}
   *[no] {" "}a { $victim }
}
own-took-from = { $you ->
    [yes] Le quitaste
   *[no] { $who } { FORM($loser, "reader") ->
        [yes] te
       *[no] le
    } quitó
}
own-a-loser = { FORM($loser, "reader") ->
    [yes] {""}
   *[no] {" "}a { $loser }
}
own-dots = { $count } { $count ->
    [one] puntito
   *[other] puntitos
}
own-hexes = { $count } { $count ->
    [one] hexágono
   *[other] hexágonos
}
own-moves = { $count } { $count ->
    [one] jugada
   *[other] jugadas
}
own-got = { $you ->
    [yes] Recibiste
   *[no] { $who } recibió
}
own-played = { $you ->
    [yes] Jugaste
   *[no] { $who } jugó
}
own-took = { $you ->
    [yes] Tomaste
   *[no] { $who } tomó
}
own-built = { $you ->
    [yes] Construiste
   *[no] { $who } construyó
}
own-lost = { $you ->
    [yes] Perdiste
   *[no] { $who } perdió
}
own-moved = { $you ->
    [yes] Moviste
   *[no] { $who } movió
}
own-put = { $you ->
    [yes] Pusiste
   *[no] { $who } puso
}
own-won = { $you ->
    [yes] Ganaste
   *[no] { $who } ganó
}
