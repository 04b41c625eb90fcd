you-as-subject = Du
you-as-object = dich
    .dativ = dir
# Die Endung des Verbs: du baust, Rot baut.
own-t = { $you ->
    [yes] st
   *[no] t
}
event-turn = { $name } ist dran.
event-partner = { $name } ist als Partner dran.
event-built = { $who } bau{ own-t } { FORM($piece, "eine") } an der { $place }.
event-sailed = { $who } versetzt ein Schiff an die { $place }.
event-rolled = { $who } würfel{ own-t } eine { $number }.
event-shuffled = Die Würfelkarten werden gemischt.
event-number = { $who } spiel{ own-t } die { $number }.
event-ace = { $who } spiel{ own-t } das Ass.
event-blocked = Der Räuber blockiert { $place }.
event-shortage = Die Bank hat nicht genug { $resource }.
event-first-cards = { $who } beginn{ own-t } mit { $cards }.
event-produced = { $who } bekomm{ own-t } { $cards }.
event-gold = { $who } nimm{ own-t } { $cards } für einen Goldfluss.
event-aqueduct = { $who } nimm{ own-t } { $cards } dank Aquädukt.
event-bribes = { $who } kassier{ own-t } die Köder: { $cards }.
event-took = { $who } nimm{ own-t } { $cards } von der Bank.
event-discarded = { $who } wirf{ own-t } { $cards } ab.
event-robber = { $who } versetzt den Räuber: { $place }.
event-pirate = { $who } versetzt den Seeräuber: { $place }.
event-pirate-gone = { $who } schick{ own-t } den Seeräuber auf den Rahmen.
event-stole = { $who } stiehl{ own-t } { FORM($victim, "dativ") } 1 { FORM($resource, "eins") }.
event-stole-unseen = { $who } stiehl{ own-t } { FORM($victim, "dativ") } eine Karte.
event-bought = { $who } kauf{ own-t } die Karte „{ $card }“.
event-bought-unseen = { $who } kauf{ own-t } eine Entwicklungskarte.
event-revealed = Neu in der Auslage: { $card }.
event-played = { $who } spiel{ own-t } die Karte „{ $card }“.
event-monopoly = { $who } nimm{ own-t } { $losses }.
event-monopoly-void = { $who } nenn{ own-t } { $resource }, aber niemand hat etwas davon.
monopoly-loss = { count-resource } von { FORM($victim, "dativ") }
event-traded = { $who } gib{ own-t } { FORM($rival, "dativ") } { $gave } für { $took }.
event-bank = { $who } gib{ own-t } der Bank { $gave } für { $took }.
event-chit = { $who } zieh{ own-t } die { $number } für das neue Feld ({ $terrain }).
event-chit-moved = { $who } versetzt die { $number } von der Hauptinsel ({ $old }) auf das neue Feld ({ $terrain }).
event-award = { $who } bekomm{ own-t } { FORM($award, "den") }.
event-award-taken = { $who } nimm{ own-t } { FORM($loser, "dativ") } { FORM($award, "den") } ab.
event-award-aside = Niemand hat jetzt { FORM($award, "den") }.
event-picked = { $who } wähl{ own-t } eine Position.
event-picks = Gewählt wurde: { $picks }.
auction-pick = { $name } auf { $position }
event-shifted = { $who } geh{ own-t } auf Position { $position }.
event-bribed = { $who } leg{ own-t } 1 { FORM($resource, "eins") } auf Position { $position }.
event-stayed = { $who } bleib{ own-t }.
event-resigned = { $who } gib{ own-t } auf.
event-seated = Die Reihenfolge: { $names }.
event-won = { $names } { $people ->
    [one] gewinnt
   *[other] gewinnen
} das Spiel.
event-deadlock = Seit 100 Runden hat niemand gepunktet, darum geht das Spiel an { $names }.
some-progress = eine { FORM($track, "fuge") }karte
the-progress = die Karte „{ $card }“
event-gate = Das Ereignis ist { $track }, mit einer roten { $red }.
event-barbarians = Die Barbaren sind noch { count-steps } entfernt.
event-attack-won = Die Barbaren greifen an, { $attack } gegen { $defence }, und siegen.
event-attack-lost = Die Barbaren greifen an, { $attack } gegen { $defence }, und werden abgewehrt.
event-robber-arrived = Der Räuber ist jetzt im Spiel.
event-swapped = { $one } und { $other } tauschen ihre Zahlen.
event-defended = { $who } bekomm{ own-t } einen Retterpunkt.
event-pillaged = { $who } verlier{ own-t } eine Stadt.
event-drew = { $who } zieh{ own-t } { $card }.
event-scrapped = { $who } gib{ own-t } { $card } ab.
event-progress = { $who } spiel{ own-t } die Karte „{ $card }“.
event-progress-on = { $who } spiel{ own-t } „{ $card }“ gegen { $victim }.
event-alchemist = { $who } spiel{ own-t } „{ $card }“ und wähl{ own-t } { $red } und { $other }.
event-fleet = { $who } spiel{ own-t } „{ $card }“ für { $resource }.
event-walled = { $who } bau{ own-t } eine Stadtmauer an der { $place }.
event-improved = { $who } bau{ own-t } { $track } auf Stufe { $level } aus: { $building }.
event-metropolis = { $who } bekomm{ own-t } die { FORM($track, "fuge") }metropole.
event-metropolis-taken = { $who } nimm{ own-t } { FORM($loser, "dativ") } die { FORM($track, "fuge") }metropole ab.
event-recruited = { $who } setzt einen { FORM($strength, "en") } Ritter auf die { $place }.
event-activated = { $who } aktivier{ own-t } einen Ritter.
event-promoted = { $who } werte{ own-t } einen Ritter zum { FORM($strength, "en") } Ritter auf.
event-marched = { $who } versetzt einen Ritter auf die { $place }.
event-displaced = { $who } vertreib{ own-t } einen Ritter von { FORM($victim, "dativ") }.
event-displaced-yours = { $who } vertreib{ own-t } deinen Ritter.
event-retreated = { $who } flieh{ own-t } auf die { $place }.
event-dismissed = { $who } verlier{ own-t } einen { FORM($strength, "en") } Ritter.
event-chased = { $who } schick{ own-t } einen Ritter auf Räuberjagd.
event-removed = { $who } verlier{ own-t } { FORM($piece, "eine") } an der { $place }.
event-merchant = { $who } setzt den Händler: { $place }.
event-merchant-taken = { $who } nimm{ own-t } { FORM($loser, "dativ") } den Händler ab: { $place }.
event-harbour = { $who } bitte{ own-t } { $guest } um eine Handelsware.
event-harbour-void = { $who } finde{ own-t } bei { FORM($guest, "dativ") } keine Handelsware.
event-passed = { $who } bekomm{ own-t } { $cards } von { FORM($giver, "dativ") }.
event-passed-unseen = { $who } bekomm{ own-t } { count-cards } von { FORM($giver, "dativ") }.
event-seized = { $who } nimm{ own-t } { FORM($victim, "dativ") } { $card } ab.
spoken-count = { $count ->
    [0] null
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}
spoken-resource = { $count ->
    [one] { FORM($resource, "ein") }
   *[other] { spoken-count } { $resource }
}
spoken-gold = { $count ->
    [one] eine Karte
   *[other] { spoken-count } Karten
} nach Wahl
call-turn = { $name } ist dran.
call-cards = { $name }, { $cards }.
call-nothing = Keine Karten in diesem Zug.
