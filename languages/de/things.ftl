### Anrede: du. Ereignisse und Verlauf stehen im Präsens, Schaltflächen im Infinitiv. Begriffe wie bei Kosmos.
### hex Feld, corner Kreuzung, side Kante, board Spielplan, dots Pünktchen, turn Zug, move Zug (gezählt: Aktion),
### rival Gegner, seat Platz, track Bereich, bribe Köder, hint Tipp, tip Hinweis, review Analyse, seed Startwert,
### rating Wertung, host Gastgeber, table companion Tischhelfer, steady production stetiger Ertrag.
### Formen: .eins nach der Zahl 1, .ein gesprochen, .eine .kein .dein .den im Akkusativ, .fuge in Zusammensetzungen.

list = { $rest } und { $last }
heading = { $heading }:
nothing = nichts
count-resource = { $count } { $count ->
    [one] { FORM($resource, "eins") }
   *[other] { $resource }
}
count-cards = { $count } { $count ->
    [one] Karte
   *[other] Karten
}
count-points = { $count } { $count ->
    [one] Punkt
   *[other] Punkte
}
own-punkten = { $count } { $count ->
    [one] Punkt
   *[other] Punkten
}
count-steps = { $count } { $count ->
    [one] Schritt
   *[other] Schritte
}
count-development = { $count } { $count ->
    [one] Entwicklungskarte
   *[other] Entwicklungskarten
}
count-progress = { $count } { $count ->
    [one] Fortschrittskarte
   *[other] Fortschrittskarten
}
namesake = { $name } ({ $colour })
resource-wood = Holz
    .ein = ein Holz
    .kein = kein Holz
resource-brick = Lehm
    .ein = ein Lehm
    .kein = keinen Lehm
resource-wool = Wolle
    .ein = eine Wolle
    .kein = keine Wolle
resource-wheat = Getreide
    .ein = ein Getreide
    .kein = kein Getreide
resource-ore = Erz
    .ein = ein Erz
    .kein = kein Erz
resource-paper = Papier
    .ein = ein Papier
    .kein = kein Papier
resource-cloth = Tuch
    .ein = ein Tuch
    .kein = kein Tuch
resource-coin = Münzen
    .eins = Münze
    .ein = eine Münze
    .kein = keine Münzen
resource-gold = Gold
    .ein = ein Gold
    .kein = kein Gold
piece-road = Straße
    .eine = eine Straße
    .kein = keine Straße
    .dein = deine Straße
    .plural = Straßen
piece-ship = Schiff
    .eine = ein Schiff
    .kein = kein Schiff
    .dein = dein Schiff
    .plural = Schiffe
piece-settlement = Siedlung
    .eine = eine Siedlung
    .kein = keine Siedlung
    .dein = deine Siedlung
    .plural = Siedlungen
piece-city = Stadt
    .eine = eine Stadt
    .kein = keine Stadt
    .dein = deine Stadt
    .plural = Städte
terrain-forest = Wald
terrain-hills = Hügelland
terrain-pasture = Weideland
terrain-fields = Ackerland
terrain-mountains = Gebirge
terrain-desert = Wüste
terrain-sea = Meer
terrain-gold = Goldfluss
colour-red = Rot
colour-blue = Blau
colour-white = Weiß
colour-orange = Orange
colour-green = Grün
colour-brown = Braun
track-science = Wissenschaft
    .fuge = Wissenschafts
track-trade = Handel
    .fuge = Handels
track-politics = Politik
strength-basic = einfach
    .e = einfache
    .en = einfachen
    .er = einfacher
strength-strong = stark
    .e = starke
    .en = starken
    .er = starker
strength-mighty = mächtig
    .e = mächtige
    .en = mächtigen
    .er = mächtiger
ace-face = A
award-road = Längste Handelsstraße
    .den = die Längste Handelsstraße
award-route = Längste Handelsroute
    .den = die Längste Handelsroute
award-army = Größte Rittermacht
    .den = die Größte Rittermacht
harbour-any = 3:1-Hafen
harbour-special = 2:1-Hafen für { $resource }
player-person = Mensch
player-easy = Leichter Bot
player-medium = Mittlerer Bot
player-hard = Schwerer Bot
way-n = Norden
way-ne = Nordosten
way-e = Osten
way-se = Südosten
way-s = Süden
way-sw = Südwesten
way-w = Westen
way-nw = Nordwesten
place-hex = { $terrain } { $number }
place-blank-hex = { $terrain } ohne Zahl
place-barren-hex = { $terrain }
place-sea = Meer im { $way } von { $hex }
place-open-sea = offenes Meer bei { $at }
place-corner = Kreuzung von { $hexes }
place-outer-corner = Kreuzung im { $way } von { $hex }
place-side = Kante zwischen { $hexes }
place-outer-side = Kante im { $way } von { $hex }
place-with-harbour = { $place } mit { $harbour }
place-with-owners = { $place }, bei { $owners }
preset-simple = Einfaches Spiel
preset-advanced = Grundspiel
preset-greater = Groß-Catan
preset-strategy = Strategy Settlers
preset-crucible = Clay Crucible
preset-knights = Städte & Ritter
credit-strategy = Nach den Regeln von Strategy Settlers, einer inoffiziellen Variante.
credit-crucible = Nach Clay Crucible Catan, einer inoffiziellen Variante von Michael Iachini (Clay Crucible Games).
rules-plain = { $game }, bis { count-points }.
rules-with-options = { $game }, bis { count-points }. Dazu: { $options }.
option-ships = Schiffe
option-paired = Spielerpaare
option-special-build = außerordentliche Bauphase
option-deck = Würfelkarten
option-friendly-robber = freundlicher Räuber
option-number-cards = Zahlenkarten
option-tournament-start = Turnierstart
option-open-row = offene Auslage
option-bank-only = Handel nur mit der Bank
option-auction = Versteigerung der Reihenfolge
option-early-soldiers = Soldaten nur vor dem Ausgeben
option-hand-limit = Kartenlimit { $limit }
card-knight = Ritter
card-soldier = Soldat
card-roads = Straßenbau
card-plenty = Erfindung
card-monopoly = Monopol
card-point = Siegpunkt
card-text-knight = Versetze den Räuber { $ships ->
    [yes] oder Seeräuber und
   *[no] und
} beraube dort einen Gegner.
card-text-soldier = Wer mehr als { $limit } Karten hat, wirft die Hälfte ab, auch du. Dann beraube einen beliebigen Gegner.
card-text-roads = Baue kostenlos zwei { $ships ->
    [yes] Straßen oder Schiffe
   *[no] Straßen
}.
card-text-plenty = Nimm zwei beliebige Karten von der Bank.
card-text-monopoly = Nenne einen Rohstoff. Alle geben dir, was sie davon haben.
card-text-point = Zählt 1 Punkt, solange du die Karte hast.
progress-alchemist = Alchemist
progress-text-alchemist = { $by_cards ->
    [yes] Wähle statt einer Zahlenkarte den roten Würfel und eine beliebige Zahl.
   *[no] Bestimme vor dem Wurf, was die Würfel zeigen.
}
progress-crane = Baukran
progress-text-crane = Ein Stadtausbau kostet eine Handelsware weniger.
progress-engineer = Ingenieur
progress-text-engineer = Baue kostenlos eine Stadtmauer.
progress-inventor = Erfinder
progress-text-inventor = { $by_cards ->
    [yes] Vertausche zwei verschiedene Zahlen.
   *[no] Vertausche zwei Zahlen, außer 2, 6, 8 und 12.
}
progress-irrigation = Bewässerung
progress-text-irrigation = Nimm 2 Getreide für jedes Ackerland, an dem du siedelst.
progress-medicine = Medizin
progress-text-medicine = Baue eine Stadt für 1 Getreide und 2 Erz.
progress-mining = Bergbau
progress-text-mining = Nimm 2 Erz für jedes Gebirge, an dem du siedelst.
progress-printer = Buchdruck
progress-text-printer = Zählt 1 Punkt.
progress-roads = Straßenbau
progress-text-roads = { card-text-roads }
progress-smith = Schmiedekunst
progress-text-smith = Werte bis zu zwei Ritter kostenlos auf.
progress-harbour = Handelshafen
progress-text-harbour = Gib in diesem Zug jedem Gegner einen Rohstoff für eine Handelsware seiner Wahl.
progress-master-merchant = Handelsmeister
progress-text-master-merchant = Sieh dir die Hand eines Gegners mit mehr Punkten an und nimm 2 Karten.
progress-merchant = Händler
progress-text-merchant = Setze den Händler neben dein Gebäude: 1 Punkt, und du tauschst den Rohstoff dort 2:1.
progress-fleet = Handelsflotte
progress-text-fleet = Nenne eine Kartensorte. Du tauschst sie in diesem Zug 2:1 mit der Bank.
progress-resource-monopoly = Rohstoffmonopol
progress-text-resource-monopoly = Nenne einen Rohstoff. Jeder Gegner gibt dir bis zu 2 davon.
progress-trade-monopoly = Handelsmonopol
progress-text-trade-monopoly = Nenne eine Handelsware. Jeder Gegner gibt dir 1 davon.
progress-bishop = Bischof
progress-text-bishop = Versetze den Räuber und beraube dort jeden Gegner.
progress-constitution = Verfassung
progress-text-constitution = Zählt 1 Punkt.
progress-deserter = Deserteur
progress-text-deserter = Ein Gegner verliert einen Ritter, und du darfst einen gleich starken setzen.
progress-diplomat = Diplomat
progress-text-diplomat = Entferne { $ships ->
    [yes] eine Straße oder ein Schiff mit offenem Ende. Eigene
   *[no] eine Straße mit offenem Ende. Eine eigene
} setzt du neu.
progress-intrigue = Intrige
progress-text-intrigue = Vertreibe einen fremden Ritter, der an einer deiner Straßen steht.
progress-saboteur = Saboteur
progress-text-saboteur = Gegner mit mindestens deiner Punktzahl werfen die Hälfte ihrer Karten ab.
progress-spy = Spion
progress-text-spy = Sieh dir die Fortschrittskarten eines Gegners an und nimm eine.
progress-warlord = Heerführer
progress-text-warlord = Aktiviere kostenlos alle deine Ritter.
progress-wedding = Hochzeit
progress-text-wedding = Jeder Gegner mit mehr Punkten schenkt dir 2 Karten.
level-science-1 = Schule
level-science-2 = Bibliothek
level-science-3 = Aquädukt
level-science-4 = Theater
level-science-5 = Universität
level-trade-1 = Markt
level-trade-2 = Handelshaus
level-trade-3 = Gilde
level-trade-4 = Bank
level-trade-5 = Große Börse
level-politics-1 = Rathaus
level-politics-2 = Botschaft
level-politics-3 = Festung
level-politics-4 = Gericht
level-politics-5 = Hoher Rat
ability-science = Nimm einen Rohstoff, wenn ein Wurf dir nichts bringt.
ability-trade = Tausche Handelswaren 2:1 mit der Bank.
ability-politics = Ritter können mächtig werden.
gives-metropolis = Die Metropole: 2 Punkte.
gives-metropolis-for-good = Die Metropole für immer: 2 Punkte.
gives-draws = Ziehe { FORM($track, "fuge") }karten bei einer roten 1–{ $most }.
