you-as-subject = Tú
you-as-object = ti
    .reader = yes
event-turn = Turno de { $name }.
event-partner = { $name } juega como acompañante.
event-built = { own-built } { FORM($piece, "un") } en { $place }.
event-sailed = { own-moved } un barco hasta { $place }.
event-rolled = { $you ->
    [yes] Sacaste
   *[no] { $who } sacó
} un { $number }.
event-shuffled = Se barajó el mazo de dados.
event-number = { own-played } el { $number }.
event-ace = { own-played } el As.
event-blocked = El ladrón bloqueó { own-place }.
event-shortage = La banca no tenía suficiente { $resource }.
event-first-cards = { $you ->
    [yes] Empezaste
   *[no] { $who } empezó
} con { $cards }.
event-produced = { own-got } { $cards }.
event-gold = { own-took } { $cards } por un río de oro.
event-aqueduct = { own-took } { $cards } gracias al Acueducto.
event-bribes = { own-got } { $cards } en sobornos.
event-took = { own-took } { $cards } de la banca.
event-discarded = { $you ->
    [yes] Descartaste
   *[no] { $who } descartó
} { $cards }.
event-robber = { own-put } el ladrón en { own-place }.
event-pirate = { own-moved } el pirata al { $place }.
event-pirate-gone = { $you ->
    [yes] Sacaste
   *[no] { $who } sacó
} al pirata del mapa.
event-stole = { $you ->
    [yes] Le robaste
   *[no] { $who } { own-le-victim } robó
} 1 { $resource }{ own-a-victim }.
event-stole-unseen = { $you ->
    [yes] Le robaste
   *[no] { $who } { own-le-victim } robó
} una carta{ own-a-victim }.
event-bought = { $you ->
    [yes] Compraste
   *[no] { $who } compró
} una carta de { $card }.
event-bought-unseen = { $you ->
    [yes] Compraste
   *[no] { $who } compró
} una carta de desarrollo.
event-revealed = Entró en la fila una carta de { $card }.
event-played = { own-played } una carta de { $card }.
event-monopoly = { $you ->
    [yes] Te llevaste
   *[no] { $who } se llevó
} { $losses }.
event-monopoly-void = { $you ->
    [yes] Pediste
   *[no] { $who } pidió
} { $resource }, pero nadie tenía.
monopoly-loss = { count-resource } de { $victim }
event-traded = { FORM($rival, "reader") ->
    [yes] { $who } te dio
   *[no] { $you ->
        [yes] Le diste
       *[no] { $who } le dio
    } a { $rival }
} { $gave } por { $took }.
event-bank = { $you ->
    [yes] Diste
   *[no] { $who } dio
} a la banca { $gave } por { $took }.
event-chit = { $you ->
    [yes] Sacaste
   *[no] { $who } sacó
} el { $number } para la tierra nueva ({ $terrain }).
event-chit-moved = { $you ->
    [yes] Pasaste
   *[no] { $who } pasó
} el { $number } de la isla principal ({ $old }) a la tierra nueva ({ $terrain }).
event-award = { own-won } { FORM($award, "el") }.
event-award-taken = { own-took-from } { FORM($award, "el") }{ own-a-loser }.
event-award-aside = Ya nadie tiene { FORM($award, "el") }.
event-picked = { $you ->
    [yes] Elegiste
   *[no] { $who } eligió
} posición.
event-picks = Posiciones elegidas: { $picks }.
auction-pick = { $name } en la { $position }
event-shifted = { $you ->
    [yes] Pasaste
   *[no] { $who } pasó
} a la posición { $position }.
event-bribed = { own-put } 1 { $resource } en la posición { $position }.
event-stayed = { $you ->
    [yes] Te quedaste
   *[no] { $who } se quedó
} en la misma posición.
event-resigned = { $you ->
    [yes] Te rendiste
   *[no] { $who } se rindió
}.
event-seated = El orden de juego es { $names }.
event-won = { $names } { $people ->
    [one] ganó
   *[other] ganaron
} la partida.
event-deadlock = Nadie ha sumado un punto en 100 rondas, así que la victoria es para { $names }.
some-progress = una carta de { $track }
the-progress = la carta { $card }
event-gate = Salió { $track }, con un { $red } en el dado rojo.
event-barbarians = Los bárbaros están a { count-steps }.
event-attack-won = Los bárbaros atacaron, { $attack } contra { $defence }, y vencieron.
event-attack-lost = Los bárbaros atacaron, { $attack } contra { $defence }, y fueron rechazados.
event-robber-arrived = El ladrón entró en juego.
event-swapped = Se intercambiaron los números entre { $one } y { $other }.
event-defended = { own-won } un punto de Defensor.
event-pillaged = { own-lost } una ciudad.
event-drew = { $you ->
    [yes] Sacaste
   *[no] { $who } sacó
} { $card }.
event-scrapped = { $you ->
    [yes] Descartaste
   *[no] { $who } descartó
} { $card }.
event-progress = { own-played } la carta { $card }.
event-progress-on = { own-played } la carta { $card } contra { $victim }.
event-alchemist = { own-played } la carta { $card } con { $red } y { $other }.
event-fleet = { own-played } la carta { $card } para cambiar { $resource }.
event-walled = { own-built } una muralla en { $place }.
event-improved = { own-built } { FORM($building, "el") }, nivel { $level } de { $track }.
event-metropolis = { own-won } la metrópoli de { $track }.
event-metropolis-taken = { own-took-from } la metrópoli de { $track }{ own-a-loser }.
event-recruited = { own-put } un caballero { $strength } en { $place }.
event-activated = { $you ->
    [yes] Activaste
   *[no] { $who } activó
} un caballero.
event-promoted = { $you ->
    [yes] Ascendiste
   *[no] { $who } ascendió
} un caballero a { $strength }.
event-marched = { own-moved } un caballero a { $place }.
event-displaced = { $you ->
    [yes] Desplazaste
   *[no] { $who } desplazó
} a un caballero de { $victim }.
event-displaced-yours = { $who } desplazó a tu caballero.
event-retreated = { $you ->
    [yes] Te retiraste
   *[no] { $who } se retiró
} a { $place }.
event-dismissed = { own-lost } un caballero { $strength }.
event-chased = { $you ->
    [yes] Usaste
   *[no] { $who } usó
} un caballero para ahuyentar.
event-removed = { own-lost } { FORM($piece, "un") } en { $place }.
event-merchant = { own-put } el mercader en { own-place }.
event-merchant-taken = { own-took-from } el mercader{ own-a-loser }: ahora está en { own-place }.
event-harbour = { FORM($guest, "reader") ->
    [yes] { $who } te pidió
   *[no] { $you ->
        [yes] Le pediste
       *[no] { $who } le pidió
    } a { $guest }
} una mercancía.
event-harbour-void = { $you ->
    [yes] Viste
   *[no] { $who } vio
} que { FORM($guest, "reader") ->
    [yes] no tenías
   *[no] { $guest } no tenía
} mercancías.
event-passed = { own-got } { $cards } de { $giver }.
event-passed-unseen = { own-got } { count-cards } de { $giver }.
event-seized = { $you ->
    [yes] Le quitaste
   *[no] { $who } { own-le-victim } quitó
} { $card }{ own-a-victim }.
spoken-count = { $count ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}
spoken-resource = { $count ->
    [one] { FORM($resource, "un") }
   *[other] { spoken-count } { FORM($resource, "pl") }
}
spoken-gold = { spoken-count } a elegir
call-turn = Juega { $name }.
call-cards = { $name }, { $cards }.
call-nothing = Este turno no hay cartas.
