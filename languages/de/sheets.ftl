upshot-loss = { $names } { $people ->
    [one] würde
   *[other] würden je
} eine Stadt verlieren.
upshot-point = { $names } { $people ->
    [one] bekäme
   *[other] bekämen
} einen Retterpunkt.
upshot-cards = { $names } { $people ->
    [one] würde
   *[other] würden je
} eine Fortschrittskarte ziehen.
upshot-none = Keine Stadt ginge verloren.
distance = { $count ->
    [0] an Land
   *[other] { count-steps } entfernt
}
approach = Barbaren: { $distance }, Stärke { $attack } gegen Verteidigung { $defence }. { $upshot }
at-sea = Sie sind { $distance } und rücken bei jedem Schiff auf dem Ereigniswürfel vor.
ashore = Sie sind an Land und haben gesiegt.
if-they-landed = Wenn sie jetzt kämen: { $upshot }
sheet-menu = Menü
sheet-log = Verlauf
sheet-scores = Punkte und Vorrat
sheet-cards = Entwicklungskarten
sheet-forecast = Vorschau
sheet-board = Der Spielplan als Text
sheet-luck = Das Spiel bisher
sheet-barbarians = Die Barbaren
sheet-tracks = Stadtausbau
sheet-progress = Fortschrittskarten
sheet-counts = Karten und Würfel
sheet-keys = Tastatur
figure-robber = Räuber
figure-pirate = Seeräuber
words-figures = Figuren
words-rows = Reihen, von oben
words-harbours = Häfen
read-cards = { $count } × { $card }: Regeln lesen
play = Spielen
offer = Anbieten
offer-card = { $card } nutzen
wasted = Das würde dir jetzt nichts bringen.
read-card = { $card }: Regeln lesen
timing-point = Sie zählt von selbst und bleibt verdeckt, bis du gewinnst.
timing-development = Eine Karte pro Zug, vor oder nach dem Wurf. Neue erst im nächsten Zug.
timing-steady = Eine Karte pro Zug. Neue erst im nächsten Zug.
timing-early = Eine Karte pro Zug, vor dem Handeln und Bauen. Neue erst im nächsten Zug.
timing-alchemist = Vor deinem Wurf.
timing-progress = Nach deinem Wurf, so viele du willst.
points = Punkte
cards-in-hand = Handkarten
numbers-held = Zahlenkarten
roads-left = Straßen übrig
ships-left = Schiffe übrig
settlements-left = Siedlungen übrig
cities-left = Städte übrig
knights-left = { FORM($strength, "e") } Ritter übrig
active-strength = Aktive Stärke
defender-points = Retterpunkte
safe-on-seven = Sicher bei 7
level-reached = Stufe { $track }
cards-of-track = { FORM($track, "fuge") }karten
count-of-card = { $count } × { $card }
goal = Sieg mit { own-punkten }
recruit-or-promote = Anwerben, aufwerten
bank-and-deck = { $cards } und { count-development }
seat-level = { $name } { $level }
next-level = Nächste: { $name }
improve-for = { $track } ausbauen: { $cost }
ability-at = Stufe { $level }: { $ability }
levels = Stufen: { $levels }.
has-metropolis = { $name } hat die Metropole
bounty = Jetzt:
open-row = Offene Auslage
no-development = Du hast keine. Jede kostet { $cost }.
no-progress = Du hast keine. Der Stadtausbau bringt sie: Zeigt der Ereigniswürfel einen Bereich, bestimmt der rote Würfel, wer zieht.
bank = Bank
deck = Stapel
bag = Zahlen im Beutel
costs = Baukosten
progress-decks = Fortschrittsstapel
meter = { $resource }: { $dots }
dots-saved = Guthaben: { $count } Pünktchen je Karte
log = Bisherige Züge
log-empty = Noch ist nichts passiert.
log-earlier = Frühere zeigen
log-got = + { $what }
log-built = baut { $what }
log-moved = versetzt { $what }
log-played = spielt { $what }
log-bought = kauft { $what }
log-blocked = { $what } blockiert { $other }
log-discarded = wirft { $what } ab
log-stole = stiehlt { $what } von { $other }
log-took = nimmt { $what }
log-from = { $what } von { $other }
log-took-from = nimmt { $what } von { $other }
log-traded = gibt { $what } für { $other } an { $third }
log-numbered = entdeckt { $what }
log-won = gewinnt { $what }
log-nearer = { $what } rückt vor
log-beat = { $what } schlägt { $other }
log-lost-to = { $what } verliert gegen { $other }
log-lost = verliert { $what }
log-drew = zieht { $what }
log-improved = { $what } Stufe { $other }
log-recruited = wirbt { $what } an
log-promoted = wertet { $what } auf
log-activated = aktiviert { $what }
log-displaced = vertreibt { $what }
log-swapped = { $what } tauscht mit { $other }
scene-seven = { $anyone ->
    [yes] Eine 7!
   *[no] Eine 7! Niemand wirft ab
}
scene-ace = { $anyone ->
    [yes] Das Ass!
   *[no] Das Ass! Niemand wirft ab
}
scene-attack-won = Die Barbaren siegen { $attack } zu { $defence }
scene-attack-lost = Die Ritter siegen { $defence } zu { $attack }
scene-win = Das Spiel ist entschieden
fate-discards = wirft { $count } ab
fate-robber = versetzt den Räuber
fate-pillaged = verliert eine Stadt
fate-draws = zieht eine Karte
fate-points = +{ count-points }
fate-points-lost = −{ count-points }
fate-wins = gewinnt mit { own-punkten }
fate-wins-by-resignation = gewinnt durch Aufgabe
fate-bought = kauft die Karte
fate-drew = zieht die Karte
fate-played = spielt die Karte
tracker = Kartenzähler
tracker-note = Was jeder sicher hat, soweit es alle sehen konnten. „2?“ sind zwei weitere Karten der Sorten daneben.
tracker-unsure = { $count } weitere aus { $kinds }
tracker-empty = keine Karten
rolled-so-far = { $count } { $count ->
    [one] Wurf
   *[other] Würfe
}: { $counts }
rolled-times = { $count }-mal die { $number }
rolls-note = Ein Strich zeigt den Schnitt.
cards-played = Gespielte Karten
none-played = Noch keine.
key-name-undo = Strg Z
key-name-escape = Esc
key-roll = Würfeln
key-end = Zug beenden
key-trade = Handeln
key-tool = Bauen, wie die Knöpfe von links
key-cards = Deine Entwicklungs- oder Fortschrittskarten
key-zoom = Spielplan: größer, kleiner, ganz zeigen
keys-on = Kürzel mit Buchstaben und Ziffern
keys-mouse = Mit der Maus: Zeigen öffnet die Vorschau, ein Klick baut.
their-strength = Ihre Stärke: alle Städte
our-strength = Die Verteidigung: alle aktiven Ritter
about-attacks = So läuft ein Angriff
track-done = Alle Stufen sind gebaut.
about-improvements = So geht der Stadtausbau
who-plays = Wer spielt { $name }
pass-for = Für { $name } passen
pass-for-note = Überspringt deine außerordentliche Bauphase, wenn du dir nichts leisten kannst. Das merken die anderen.
how-to-play = Spielanleitung
board-in-words = Spielplan als Text
export-game = Spiel exportieren
export-note = Ein exportiertes Spiel enthält alle Handkarten und die künftigen Würfe.
luck-so-far = Glück bisher
open-hands = Offene Karten
open-hands-note = Kein Sichtschutz beim Wechsel, keine Geheimnisse.
tips = Hinweise
speak-turns = Jeden Zug ansagen
fair-dice = Faire Würfel
fair-dice-note = Dieser Code legt alles fest, was noch gewürfelt und gezogen wird. Am Ende prüft die Analyse das nach.
share-board = Spielplan teilen
open-in-designer = Im Editor öffnen
figure-knight-basic = einfacher Ritter
figure-knight-basic-active = einfacher Ritter, aktiv
figure-knight-strong = starker Ritter
figure-knight-strong-active = starker Ritter, aktiv
figure-knight-mighty = mächtiger Ritter
figure-knight-mighty-active = mächtiger Ritter, aktiv
figure-wall = Stadtmauer
figure-ruin = Ruine
figure-merchant = Händler
figure-metropolis-science = Wissenschaftsmetropole
figure-metropolis-trade = Handelsmetropole
figure-metropolis-politics = Politikmetropole
toward = Guthaben für die nächsten { $count } Pünktchen: { $dots }
rates = { $count } insgesamt: { $dots }
turn = Zug
rate = Rate
count-players = { $count } Spieler
count-bots = { $count } { $count ->
    [one] Bot
   *[other] Bots
}
count-games = { $count } { $count ->
    [one] Spiel
   *[other] Spiele
}
count-designs = { $count } { $count ->
    [one] Entwurf
   *[other] Entwürfe
}
