review-all-match = Alle { $outcomes } Würfe und Ziehungen passen zum Startwert.
review-later-ones-match = Die { $outcomes } Würfe und Ziehungen, seit der Startwert gilt, passen zu ihm. Die { $count ->
    [one] erste Aktion lässt
   *[other] ersten { $count } Aktionen lassen
} sich nicht prüfen.
review-differs = Aktion { $number } ist „{ $written }“, aber der Startwert ergibt „{ $dealt }“.
review-no-seed = Dieses Spiel lief ohne Startwert, darum lassen sich die Würfel nicht prüfen.
review-checking-the-dice = Würfelprüfung
review-seed-later = Nach dem Spiel wird der Startwert gezeigt und jeder Wurf daran geprüft.
review-what-this-proves = Was das beweist
review-share-later = Teilen kannst du ein Spiel, wenn es aus ist.
review-share-this-game = Dieses Spiel teilen
review-export-as-a-file = Als Datei exportieren
review-start = Start
review-start-and-finds = Start und Funde
review-production = Ertrag
review-the-aqueduct = Aquädukt
review-trades = Handel
review-the-bank = Bank
review-cards-played = Gespielte Karten
review-theft = Raub
review-discards = Abwürfe
review-spent = Ausgaben
review-knights = Ritter
review-improvements = Stadtausbau
review-in = rein
review-out = raus
review-in-hand = Auf der Hand
review-blocked-by-the-robber = Vom Räuber blockiert
review-where-the-cards-went = Wo die Karten blieben
review-as-expected = { $name } bekam so viele Karten wie erwartet.
review-more = { $name } bekam { count-cards } mehr als erwartet. Das ist normal.
review-fewer = { $name } bekam { count-cards } weniger als erwartet. Das ist normal.
review-lucky = { $name } bekam { count-cards } mehr als erwartet: So viel Glück gibt es in 1 von { $rarity } Spielen.
review-unlucky = { $name } bekam { count-cards } weniger als erwartet: So viel Pech gibt es in 1 von { $rarity } Spielen.
review-no-luck-steady = Ohne Würfel ist der Ertrag keine Glückssache: Jedes Gebäude bringt seinen Durchschnitt.
review-no-luck-cards = Ohne Würfel ist der Ertrag keine Glückssache: Die Spieler wählen die Zahlen.
review-received = { $count } erwürfelt, im Schnitt wären es { $expected }.
review-cards-above-or-below = Karten über oder unter dem Schnitt
review-rolls-note = Jeder Balken zeigt, wie oft eine Summe fiel, sein Strich den Schnitt bei so vielen Würfen.
review-total = Summe
review-rolled = Gewürfelt
review-expected = Erwartet
review-replay = Ablauf
review-charts = Grafiken
review-skill = Können
review-findings = Befunde
review-part-of-the-review = Teil der Analyse
review-no-such-game = Dieser Browser kennt das Spiel nicht. Ein beendetes Spiel gibst du mit dem Link unter „Teilen“ weiter.
review-nothing-to-review = Nichts zu analysieren
review-the-end = Ende
review-points = Punkte
review-points-on-the-table = Sichtbare Punkte
review-before-the-first-move = Vor der ersten Aktion.
review-the-turn-passes = Der Zug endet.
review-previous-move = Vorige Aktion
review-move = Aktion
review-position = { $position } von { $last }. { $moment }
review-next-move = Nächste Aktion
review-level = { $track } { $level }
review-play-on-from-here = Ab hier als neues Spiel weiterspielen
review-public-only = Solange das Spiel läuft, siehst du nur, was offen ist, und kannst nicht ab hier weiterspielen.
review-keys = Tasten: Pfeil links und rechts springen um eine Aktion, Bild auf und Bild ab um einen Zug, Pos1 und Ende an Anfang und Ende.
review-second-try = Zweiter Versuch
review-retry = { $moment }: Finde einen besseren Zug. Eine Aktion wird bewertet.
review-back-to-the-review = Zurück zur Analyse
review-gold-rings-the-better = Der goldene Ring zeigt den besseren Zug.
review-red-rings-the-worse = Der rote Ring zeigt den schlechteren Zug.
review-chances = Siegchance: { $made }, { $slip ->
    [yes] möglich waren
   *[no] sonst
} { $other }.
review-better-than = Alternative: { $other }.
review-agreed = Zustimmen: { $give } an { $name } für { $take }
review-declining = Handel ablehnen
review-good-move = Stark
review-slip = Schnitzer
review-mistake = Fehler
review-blunder = Grober Fehler
review-better = Besser: { $best }.
review-try-again = Noch einmal
review-show-me = Zeigen
review-chance-of-winning = Siegchance
review-no-decisions = Auf diesem Platz gab es nichts Wichtiges zu entscheiden.
review-decisions-note = Der schwere Bot bewertet jede Aktion nur nach dem, was der Spieler wissen konnte, und so, als würde der Rest des Zugs oder der Gründung gut gespielt. Die Genauigkeit sagt von 0 bis 100 %, wie nah die Entscheidungen denen des Bots kamen.
review-decisions-later = Hier zählt nur, was offen ist. Entscheidungen werden nach dem Spiel bewertet.
review-no-bots = Die Bots sind nicht erreichbar.
review-stopped = Angehalten.
review-studying = Der schwere Bot geht das Spiel durch …
review-moves-looked-at = Geprüfte Aktionen
review-go-on = Weiter
review-thinking = Denkt nach …
review-same-move = Genau so wurde gespielt. Versuche etwas anderes.
review-not-judged = Die Bots konnten diesen Zug nicht bewerten.
review-well-found = Gut erkannt! Das ist so gut wie der beste Zug: { $chance }.
review-not-yet = Noch nicht: Das ergibt { $chance }, der beste Zug { $best }.
review-autoplay = Abspielen
review-pause = Pause
review-moves = Aktionen
review-hands = Hände
review-kinds-of-card = Kartensorten
review-which-way = Welche Karten zählen
review-every-way = Alles, was kam und ging
review-unseen-kind = Verdeckt
review-verdict = Fazit
review-still-on = Dieses Spiel läuft noch. Das Fazit kommt am Ende.
review-deadlock = Niemand konnte mehr punkten, darum ging das Spiel nach Punkten an { $names }.
review-won-with = { $name } gewann in Zug { $turn } mit { own-punkten }: { $sources }.
review-the-rest = { $duel ->
    [yes] der Gegner
   *[no] die Gegner im Schnitt
}
review-edge-buildings = Der Ertrag entschied: Vom Glück abgesehen, holte { $name } mit Gebäuden { count-cards } mehr als { review-the-rest }.
review-edge-dice = Die Würfel entschieden: Allein durch Glück bekam { $name } { count-cards } mehr als { review-the-rest }.
review-edge-robber = Der Räuber entschied: Nach Raub, Blockaden und Abwürfen stand { $name } um { count-cards } besser da als { review-the-rest }.
review-edge-cards = Gespielte Karten entschieden: Durch sie stand { $name } um { count-cards } besser da als { review-the-rest }.
review-edge-trading = Sparsamkeit entschied: Beim Handel mit Spielern und Bank zahlte { $name } { count-cards } weniger als { review-the-rest }.
review-edge-none = { $name } bekam nirgends deutlich mehr Karten, setzte sie aber besser ein.
review-play-better = { $name } spielte auch am besten: Genauigkeit { $own } %, { $rival } kam auf { $best } %.
review-play-alike = { $name } und { $rival } spielten etwa gleich gut: Genauigkeit { $own } % und { $best } %.
review-play-worse = Doch { $rival } spielte besser: Genauigkeit { $best } %, { $name } kam auf { $own } %.
review-stalled = { $name } punktet nicht.
review-turning-points = Wendepunkte
review-turning-point = { $moment }: Chance für { $name } von { $before } auf { $after }.
review-marks = Wer wie gut spielte
review-accuracy-of = Genauigkeit { $accuracy } %
review-see-decisions = Wichtigste Entscheidungen ansehen
review-opening = Eröffnung
review-opening-grade = Eröffnung { $grade }
review-grade = Die Wahl war { $grade ->
    [A] so gut wie jede andere, oder fast
    [B] solide, mit etwas Luft nach oben
    [C] ordentlich, aber es ging besser
    [D] schwach und verschenkte mindestens einen Punkt
   *[E] schlecht und verschenkte mindestens zwei Punkte
}.
review-placement = { $number ->
    [1] Erste
   *[other] Zweite
} Kreuzung
review-placed = Die { $place } war { $rank ->
    [1] die beste
    [2] die zweitbeste
    [3] die drittbeste
   *[other] nicht unter den drei besten
}.
review-best-corner = Die beste war die { $place }.
review-corners-key = Die besten sind im Spielplan nummeriert, die gewählte hat einen Ring.
merit-choice = { $choice ->
    [better] Die bessere Wahl
    [declining] Ablehnen
   *[made] Das
}
merit-wins = { merit-choice } gewinnt das Spiel sofort.
merit-award = { merit-choice } kann in diesem Zug { FORM($award, "den") } bringen.
merit-scores = { merit-choice } kann in diesem Zug { count-points } mehr bringen.
merit-yields = { merit-choice } führt zu Gebäuden, die in 36 Würfen { count-cards } mehr bringen.
merit-starts-richer = { merit-choice } dürfte zu Startgebäuden führen, die in 36 Würfen { count-cards } mehr bringen.
merit-supplies = { merit-choice } bringt mehr { $resource }.
merit-trades-cheaper = { merit-choice } führt zu besseren Kursen bei der Bank.
merit-unblocks = { merit-choice } hält den Räuber von den besten eigenen Feldern fern.
merit-room = { merit-choice } lässt bessere Kreuzungen in Reichweite.
merit-route = { merit-choice } hilft mehr im Rennen um { FORM($award, "den") }.
merit-cards = { merit-choice } bringt mehr an Entwicklungskarten und Rittern.
merit-spares-hand = { merit-choice } macht die Hand sicher vor einer 7.
merit-keeps-cards = { merit-choice } lässt am Zugende { count-cards } mehr auf der Hand.
merit-starts-with = { merit-choice } bringt zum Start { count-cards } mehr.
merit-suits-hand = { merit-choice } lässt nützlichere Karten übrig.
merit-new-land = { merit-choice } führt näher an neues Land.
merit-improves = { merit-choice } führt in { $track } weiter.
merit-defends = { merit-choice } schützt besser vor den Barbaren.
merit-progress = { merit-choice } spart eine Fortschrittskarte für einen besseren Moment auf.
merit-sets-back = { merit-choice } bremst { $name } stärker.
merit-overall = { merit-choice } liegt in allem ein bisschen vorn.
