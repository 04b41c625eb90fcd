own-spielen = { $count } { $count ->
    [one] Spiel
   *[other] Spielen
}
league-games = Spiele
league-wins = Siege
league-games-tile = { $count ->
    [one] Spiel
   *[other] Spiele
}
league-wins-tile = { $count ->
    [one] Sieg
   *[other] Siege
}
league-rating = Wertung
league-which-games = Welche Spiele zählen
league-with-friends = Mit Freunden
league-empty = Noch ist kein Spiel beendet. Jedes beendete zählt hier, auch wenn du den Spielstand löschst.
league-none-such = Noch kein solches Spiel.
league-rating-note = Nur gewertete Spiele ändern die Wertung, und ± sagt, wie weit sie danebenliegen kann. Die Bots stehen fest bei { $easy }, { $medium } und { $hard }.
league-play-a-duel = Duell spielen
league-about-ratings = Über die Wertung
league-latest = Letzte Spiele
league-beat = Sieg: { $winners }. Dahinter: { $others }.
league-game-of = { $game }{ $rated ->
    [yes] , gewertet
   *[no] {""}
} · { $time }
league-real-table = Am echten Tisch
league-somebody = Jemand
league-resigned = { $name } (aufgegeben)
league-unread = { $count ->
    [one] Ein Ergebnis bleibt erhalten, zählt aber nicht: Es ist
   *[other] { $count } Ergebnisse bleiben erhalten, zählen aber nicht: Sie sind
} beschädigt oder aus einer neueren Version von Skerry.
league-not-saved = Nicht alles hier ist gespeichert, weil der Browserspeicher voll oder gesperrt ist. Mit einer Sicherung auf der Startseite bleibt es erhalten.
league-nobody = Hier heißt niemand so
league-nobody-note = In der Liga steht nur, wer in diesem Browser gespielt hat.
league-unrated = Kein gewertetes Spiel
league-provisional = Diese Wertung ist eine erste Schätzung. Mit mehr gewerteten Spielen wird sie genauer.
league-rating-plot = Nach jedem gewerteten Spiel. Die wahre Wertung liegt wohl innerhalb des Bandes.
league-luck-plot = Erwürfelte Karten über der Erwartung: { $mean } je Spiel, in { own-spielen }. Die Linie folgt den letzten { $smoothed }.
league-accuracy-plot = Laut Analyse: im Schnitt { $mean } %, in { own-spielen }. Die Linie folgt den letzten { $smoothed }.
league-judging = Genauigkeit für { count-games } wird berechnet …
league-by-game = Siege nach Spielart
league-by-order = Siege nach Reihenfolge
league-order = An { $order }. Stelle
league-won-of = { $wins } von { $games } ({ $share } %)
league-head-to-head = Direkter Vergleich
league-meetings = { $ahead }-mal vorn, { $level ->
    [0] {""}
   *[other] { $level }-mal gleichauf,{" "}
}{ $behind }-mal hinten
league-edit = Umbenennen, vereinen, entfernen
league-name = Name
league-name-taken = So heißt schon jemand. Ist es dieselbe Person, vereine die beiden unten.
league-have-met = Die beiden haben gegeneinander gespielt.
league-other-names = Spielt auch als
league-same-person = Dieselbe Person wie
league-merge = Vereinen
league-merge-into = Mit { $name } vereinen
league-separate = Trennen
league-separate-named = { $name } trennen
league-remove = Aus der Liga entfernen
league-renamed = { $name } heißt jetzt { $new }.
league-merged = { $name } wurde mit { $new } vereint.
league-separated = { $new } und { $name } sind wieder zwei Personen.
league-removed = { $name } wurde entfernt.
league-is-back = { $name } ist zurück.
league-removed-people = Entfernt ({ $count })
