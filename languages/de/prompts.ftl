out-of-reach = Das Ziel ist { $target }, aber { $why }.
undo-nothing = Es gibt nichts zurückzunehmen.
undo-not-yours = Die letzte Aktion war nicht deine.
outdated = Das Spiel war schon weiter, als das ankam.
undo-revealed = Die letzte Aktion hat etwas aufgedeckt und lässt sich nicht zurücknehmen.
undone = Zurückgenommen.
undone-what = Zurückgenommen: { $what }
undone-end = Das Ende des Zugs.
offer-gone = Dieses Angebot gilt nicht mehr.
not-a-move = Das kannst du nicht tun.
went-on-elsewhere = Das Spiel ging in einem anderen Tab weiter. So steht es jetzt.
deal-fell-through = Kein Handel: Eine Seite hat diese Karten nicht.
deal-with-another = { $name } handelt lieber mit { $rival }.
deal-with-nobody = { $name } will so nicht tauschen.
have-too-few = Du hast { $count ->
    [0] { FORM($resource, "kein") }
   *[other] nur { count-resource }
}.
bank-one-kind-a-card = Für jede Karte, die du bekommst, nimmt die Bank nur eine Sorte.
bank-would-take = Die Bank will dafür { $price }.
no-more-in-the-game = Mehr { $resource } gibt es im Spiel nicht.
picked-enough = Du hast schon { $count } gewählt. Lege erst eine zurück.
have-no-more = Du hast { FORM($resource, "kein") } mehr.
thing-at = { $thing }: { $place }
target-knight = { $active ->
    [yes] Aktiver
   *[no] Passiver
} { FORM($strength, "er") } Ritter von { $name }: { $place }
target-usual = { $place }, die übliche Wahl
chit-stays = { $place } bleibt: { $why }
head-back = Zurück an { $name }
all-hidden = Bis dahin sind alle Karten verdeckt.
head-pass = Weiter an { $name }
head-shares = Geteilter Sieg für { $name }
head-outlasts = { $name } gewinnt
deadlock = Seit 100 Runden hat niemand gepunktet, darum gewinnt die höchste Punktzahl.
head-wins = { $name } gewinnt!
won-with = Mit { own-punkten }.
head-discarding = { $name } wirft ab …
head-playing = { $name } spielt …
head-offer = { $name } möchte handeln
offer-answer = Nimm an, lehne ab oder feilsche.
offer-no-takers = So will niemand tauschen.
offer-anyone = Alle dürfen antworten. Auge gedrückt halten zeigt die Karten.
head-builders = Baut { $name } oder sonst jemand?
builders-how = Frage der Reihe nach. Tippe an, wer zuerst baut; alle davor passen.
head-ask = { $name }, { $ask }
said-side = { $name } { $cards }.
said-open-side = { $name }: noch offen.
said-hand = Du hast { $cards }.
said-place = An der { $place }.
hold-nothing = { $who } Du hast keine Karten
hold = { $who } Du hast { $cards }
cover-discard = { count-cards } { $count ->
    [one] muss
   *[other] müssen
} weg.
cover-next = Jetzt: { $ask }.
cover-robber = Der Räuber muss versetzt werden.
cover-picking = Die Position in der Reihenfolge wird geheim gewählt.
cover-gold = Für einen Goldfluss sind Karten zu wählen.
cover-partner = Der Partner darf bauen, kaufen, mit der Bank handeln oder passen.
how-card-first = Oder spiel erst eine Entwicklungskarte.
ask-roll = bitte würfeln
ask-number = spiel eine Zahlenkarte
how-number = Tippe auf eine Karte, um zu sehen, wer was bekäme.
ask-discard = wirf { count-cards } ab
how-discard = Tippe auf Handkarten, um sie abzugeben.
ask-take = nimm { count-cards }
how-plenty = Erfindung: was die Bank hat, gleich oder verschieden.
how-gold = Ein Goldfluss liefert, was du willst.
ask-resource = nenne einen Rohstoff
how-monopoly = Monopol: Alle geben dir, was sie davon haben.
ask-steal = wen beraubst du?
how-steal = Dein Soldat zieht eine zufällige Karte.
ask-buy = Entwicklungskarte kaufen?
ask-offer = mach ein Angebot
how-offer = Tippe Karten an. Dann geh zur Bank oder frag die anderen.
ask-bank = handle mit der Bank
how-bank = Tippe an, was du erhältst und was du gibst.
ask-terms = nenne deinen Preis
how-terms = Tippe Karten an, um sie dazuzulegen.
how-terms-shared = Halte das Auge gedrückt, um deine Karten zu sehen.
ask-deal = jetzt tauschen?
how-deal = Andere können noch antworten.
ask-settlement = wähle eine Siedlung
how-city = Sie wird zur Stadt und bringt zwei Karten je Feld.
ask-piece = setze { FORM($piece, "dein") }
how-twice = Tippe auf eine markierte Stelle, dann noch einmal.
ask-ship = wähle ein Schiff
how-ship = Die markierten Schiffe können segeln.
ask-sail = versetze dein Schiff
ask-builder = baue oder kaufe
how-builder = Jetzt wird weder gehandelt noch ausgespielt.
ask-partner = baue als Partner
how-partner = Du darfst mit der Bank handeln, nicht mit Spielern.
ask-act = handle und baue
how-act = Beende deinen Zug, wenn du fertig bist.
ask-closing = die Versteigerung endet
how-closing = Wer eine Position teilt, muss auf eine freie.
ask-stay = bleib oder wechsle
how-stay = Die Versteigerung endet, wenn alle bleiben.
ask-bribe = wechsle oder ködere
how-bribe = Du teilst eine Position. Ein Köder aus der Bank kann den Gegner weglocken.
ask-position = wähle deine Position
how-position = Position 1 setzt zuerst und beginnt.
ask-first-settlement = setze eine Siedlung
ask-first-city = setze eine Stadt
how-pays = Sie bringt dir die ersten Karten.
ask-second-settlement = setze noch eine Siedlung
ask-link = setze { $ships ->
    [yes] Straße oder Schiff
   *[no] eine Straße
}
how-link = Direkt an dein neues Gebäude.
ask-harvest = nimm deine Startkarten
how-harvest-city = Tippe auf eine deiner zwei Siedlungen. Sie bringt eine Karte je Feld und wird zur Stadt.
how-harvest = Tippe auf eine deiner zwei Siedlungen: eine Karte je Feld. Üblich ist die mit goldenem Ring.
ask-free = setze gratis { $ships ->
    [yes] Straße oder Schiff
   *[no] eine Straße
}
how-free-first = Straßenbau: 1 von 2.
how-free-last = Straßenbau: 2 von 2.
ask-either = setze Räuber oder Seeräuber
how-either = Tippe auf Land für den Räuber, aufs Meer für den Seeräuber.
ask-robber = versetze den Räuber
how-robber = Tippe auf ein Feld. Mit Räuber bringt es keinen Ertrag.
ask-chit = gib dem Land eine Zahl
how-chit = Im Beutel { $count ->
    [one] ist noch eine Zahl
   *[other] sind noch { $count } Zahlen
}.
ask-blank = wähle ein neues Feld
how-blank = Beide neuen Felder bekommen nacheinander eine Zahl.
ask-move-chit = versetze eine Zahl
how-move-chit = Der Beutel ist leer. Tippe auf eine Zahl mit Ring; Zeichen zeigen, was die anderen schützt.
ask-place = wähle eine Stelle
ask-red-die = wähle den roten Würfel
ask-track = wähle einen Bereich
ask-city = wähle eine Stadt
ask-first-number = wähle eine Zahl
ask-knight = wähle einen Ritter
ask-merchant = setze den Händler
ask-remove = wähle, was weg soll
ask-fleet = wähle, was du tauschst
ask-commodity = nenne eine Handelsware
ask-rival = wähle einen Gegner
ask-pillage = gib eine Stadt auf
how-pillage = Die Barbaren siegen, und du warst am schwächsten: Eine Stadt wird zur Siedlung.
ask-deck = wähle einen Stapel
how-deck = Du gehörst zu den besten Verteidigern und bekommst eine Fortschrittskarte.
ask-scrap = gib eine Karte ab
how-surplus = Du darfst nur vier behalten.
ask-aqueduct = nimm einen Rohstoff
how-aqueduct = Der Wurf bringt dir nichts, darum hilft dein Aquädukt.
ask-march = versetze den Ritter
how-retreat = { $name } hat ihn vertrieben. Er flieht über deine Straßen.
how-chased-robber = Dein Ritter hat ihn verjagt. Tippe auf ein Feld.
ask-pirate = setze den Seeräuber
how-chased-pirate = Dein Ritter hat ihn verjagt. Tippe aufs Meer.
ask-smith = noch einen aufwerten?
how-smith = Die Schmiedekunst wertet einen zweiten Ritter gratis auf.
ask-give-commodity = gib eine Handelsware
how-give-commodity = Der Handelshafen von { $name } gibt dir dafür einen Rohstoff.
how-dues = Unten liegt die Hand von { $name }. Beim dritten Tippen beginnst du neu.
ask-desert = gib einen Ritter ab
how-desert = { $name } spielt den Deserteur gegen dich.
ask-enlist = Ritter setzen?
how-enlist = Er ist gratis, für den Deserteur.
ask-relay = { $piece } neu setzen?
how-relay = Gratis, an jeder anderen Kante, die du erreichst.
how-sabotage = { $name } spielt den Saboteur.
ask-spy = Karte nehmen?
how-spy = Das sind die Fortschrittskarten von { $name }.
ask-give = gib { count-cards }
how-wedding = Tippe auf Handkarten: dein Geschenk zur Hochzeit von { $name }.
ask-wait = warte kurz
how-fifth-card = Du hast fünf Fortschrittskarten. Spiel vor dem Zugende eine aus oder gib eine ab.
how-alchemist-first = Oder spiel erst deinen Alchemisten.
how-knight = Tippe auf einen eigenen, um ihm etwas zu befehlen.
ask-recruit = setze einen Ritter
how-recruit = Tippe zum Anwerben auf eine freie Kreuzung, für Befehle auf einen Ritter.
how-inactive = Dieser { FORM($strength, "e") } Ritter ist passiv und verteidigt nicht.
how-roused = Dieser { FORM($strength, "e") } Ritter ist aktiv und ab deinem nächsten Zug einsetzbar.
how-active = Dieser { FORM($strength, "e") } Ritter ist aktiv. Nach einem Einsatz ist er passiv.
ask-order = gib einen Befehl
how-march = Über deine Straßen, auf eine freie Kreuzung oder einen schwächeren Gegner.
how-wall = Je Mauer darfst du bei einer 7 zwei Karten mehr behalten.
ask-metropolis = setze die Metropole
ask-second-number = wähle noch eine Zahl
how-swap = Die beiden tauschen die Plätze.
ask-any-number = wähle die Zahl
ask-yellow-die = wähle den gelben Würfel
how-red-die = Der rote Würfel zeigt { $red }.
how-harbour = Handelshafen: Jeder gibt eine Handelsware für einen Rohstoff von dir.
ask-harbour = wähle, was du gibst
how-guest = { $name } gibt dafür eine Handelsware, falls vorhanden.
how-scrap = Du darfst nur vier Fortschrittskarten behalten.
recap-income = In den Zügen der anderen hast du { $cards } bekommen.
recap-settlements = { $count ->
    [one] eine Siedlung
   *[other] { $count } Siedlungen
}
recap-cities = { $count ->
    [one] eine Stadt
   *[other] { $count } Städte
}
recap-built = { $name } hat { $built } gebaut.
preview-pay = Zahle { $cost }
preview-any-card = eine zufällige Karte
preview-buy = Zahle { $cost } für { $card }
preview-harvest = Je eine Karte von { $yields }
preview-sail = Einmal pro Zug darfst du gratis ein Schiff versetzen.
preview-chit = Kostet { $names } { $lost }
preview-frame = Auf dem Rahmen blockiert und beraubt der Seeräuber niemanden.
preview-robber = Blockiert { $lost } für { $names }
preview-more = Mehr von { $yields }
preview-doubles = Verdoppelt { $yields }
preview-yields = Bringt { $yields }
preview-route = für { FORM($piece, "eine") }.
preview-free-route = Gratis: { $piece }.
yield = { $resource } bei { $number }
preview-barren = Bringt nichts
preview-harbour = + 3:1
preview-special-harbour = + 2:1 { $resource }
preview-pirate = Beim Seeräuber wird kein Schiff gebaut oder versetzt.
preview-no-loss = Hier verliert niemand Ertrag.
preview-no-gain = In { $count } Zügen: keine Karte zusätzlich
preview-gain = In { $count } Zügen: +{ $cards }
preview-share = { $name }: { $cards }.
preview-no-shares = Niemand bekäme etwas.
preview-holding = { $name } ({ count-cards })
preview-no-discards = Niemand müsste abwerfen.
preview-discards = { $names } { $people ->
    [one] müsste
   *[other] müssten
} abwerfen.
preview-ace-peaceful = Du bekommst deine Zahlenkarten zurück.
preview-ace = Du versetzt den Räuber und bekommst deine Zahlenkarten zurück.
preview-recruit = Er ist zuerst passiv.
preview-wall = Behalte { count-cards } bei einer 7.
preview-medicine = Zahle { $cost } für eine Stadt.
preview-seven = Eine 7: kein Ertrag, und volle Hände werden halbiert.
preview-no-income = Die { $number } bringt dir keine Karte.
preview-income = Die { $number } bringt dir { $cards }
preview-robs-nobody = Beraubt niemanden.
preview-robs = Beraubt { $names }.
preview-merchant = 1 Punkt, und du tauschst { $resource } 2:1 mit der Bank.
preview-idle-merchant = 1 Punkt, aber nichts zu tauschen.
preview-card = { $card }: { $text }
preview-pillage = Du warst am schwächsten: Sie wird zur Siedlung und verliert ihre Mauer.
save-damaged = es ist beschädigt
changed-elsewhere = Das Spiel wurde in einem anderen Tab geändert, und { $why }.
