league-games = Partidas
league-wins = Victorias
league-games-tile = { $count ->
    [one] Partida
   *[other] Partidas
}
league-wins-tile = { $count ->
    [one] Victoria
   *[other] Victorias
}
league-rating = Elo
league-which-games = Qué partidas cuentan
league-with-friends = Con amigos
league-empty = Aún no hay partidas terminadas. Cada una que termines contará aquí, aunque luego la elimines.
league-none-such = Aún no hay partidas así.
league-rating-note = Solo las partidas puntuables cambian el Elo, y ± indica su margen de error. El de los bots es fijo: { $easy }, { $medium } y { $hard }.
league-play-a-duel = Jugar un duelo
league-about-ratings = Sobre el Elo
league-latest = Últimas partidas
league-beat = { $winners } { $people ->
    [one] venció
   *[other] vencieron
} a { $others }.
league-game-of = { $game }{ $rated ->
    [yes] , puntuable
   *[no] {""}
} · { $time }
league-real-table = En una mesa real
league-somebody = Alguien
league-resigned = { $name } (se rindió)
league-unread = { $count ->
    [one] Un resultado se conserva, pero no cuenta: está dañado o es
   *[other] { $count } resultados se conservan, pero no cuentan: están dañados o son
} de una versión más nueva de Skerry.
league-not-saved = No todo esto está guardado: el almacenamiento del navegador está lleno o bloqueado. Haz una copia de seguridad desde el inicio para conservarlo.
league-nobody = No hay nadie con ese nombre
league-nobody-note = En la liga solo están quienes han jugado en este navegador.
league-unrated = Sin partidas puntuables
league-provisional = Este Elo es provisional. Se afina con más partidas puntuables.
league-rating-plot = Tras cada partida puntuable. Lo más probable es que el Elo real esté dentro de la franja.
league-luck-plot = Cartas de los dados por encima de lo esperado: { $mean } por partida, en { count-games }. La línea sigue las últimas { $smoothed }.
league-accuracy-plot = Según el análisis: { $mean } % de media, en { count-games }. La línea sigue las últimas { $smoothed }.
league-judging = Calculando la precisión de { count-games }…
league-by-game = Victorias por juego
league-by-order = Victorias por orden de juego
league-order = En { $order ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
   *[6] sexto
} lugar
league-won-of = { $wins } de { $games } ({ $share } %)
league-head-to-head = Cara a cara
league-meetings = { $ahead } por delante, { $level ->
    [0] {""}
    [one] 1 empate,{" "}
   *[other] { $level } empates,{" "}
}{ $behind } por detrás
league-edit = Renombrar, unir o quitar
league-name = Nombre
league-name-taken = Alguien más tiene ese nombre. Si es la misma persona, únelos abajo.
league-have-met = Estas dos personas han jugado entre sí.
league-other-names = También juega como
league-same-person = Es la misma persona que
league-merge = Unir
league-merge-into = Unir con { $name }
league-separate = Separar
league-separate-named = Separar a { $name }
league-remove = Quitar de la liga
league-renamed = { $name } ahora se llama { $new }.
league-merged = { $name } y { $new } son ahora la misma persona.
league-separated = { $new } y { $name } vuelven a ser dos personas.
league-removed = Se quitó a { $name }.
league-is-back = { $name } está de vuelta.
league-removed-people = Fuera de la liga ({ $count })
