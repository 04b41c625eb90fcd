puzzle-of = Rätsel vom { $day }
puzzle-kind-opening = Eröffnung
puzzle-kind-win = Sieg in einem Zug
puzzle-ask-opening = Rätsel: Finde die beste Kreuzung für deine zweite Siedlung.
puzzle-ask-win = Rätsel: Erreiche in diesem Zug 10 Punkte, ohne Glück.
puzzle-ask-robber = Rätsel: Finde den besten Zug für den Räuber.
puzzle-about-opening = Zähle die Pünktchen und schau, was deiner ersten Siedlung fehlt. Auch eine fast beste Kreuzung gilt.
puzzle-about-win = Du darfst bauen, mit der Bank handeln und eine Karte spielen. Zurücknehmen ist frei, aber Zugende oder Kartenkauf kosten einen Versuch.
puzzle-about-robber = Schau, wer am gefährlichsten ist und was der Räuber dort anrichtet. Auch ein fast bester Zug gilt.
puzzle-about = Alle bekommen dasselbe Rätsel und { $tries } Versuche.
puzzle-missed-opening = Es gibt eine deutlich bessere Kreuzung.
puzzle-missed-win = Das war kein Sieg. Erreiche 10 Punkte in diesem Zug.
puzzle-missed-robber = Es gibt einen deutlich besseren Zug für den Räuber.
puzzle-gambled = Ein Kartenkauf ist Glückssache. Es gibt einen sicheren Sieg.
puzzle-try = Versuch { $number } von { $tries }
puzzle-practice = Übung
puzzle-menu = Über dieses Rätsel
puzzle-show-the-answer = Lösung zeigen
puzzle-give-up = Dieses Rätsel aufgeben?
puzzle-archive = Archiv
puzzle-play-again = Noch einmal
puzzle-go-to-today = Zum heutigen Rätsel.
puzzle-not-a-date = Das ist kein Datum
puzzle-not-a-date-note = Ein Rätsel braucht ein gültiges Datum aus Jahr, Monat und Tag, etwa #date={ $today }.
puzzle-not-yet = Noch nicht
puzzle-not-yet-note = { $day } liegt in der Zukunft. Das Rätsel erscheint an diesem Tag.
puzzle-none = Für diesen Tag gibt es kein Rätsel
puzzle-answer = Die Lösung
puzzle-solved = Gelöst im Versuch { $number } von { $tries }.
puzzle-not-solved = Nicht gelöst.
puzzle-streak = Serie: { $count } { $count ->
    [one] Tag
   *[other] Tage
}.
puzzle-streak-note = Sie wächst mit jedem Rätsel, das du an seinem Tag löst.
puzzle-shared = Skerry-Rätsel { $day }: { $kind }. { $result } { $link }
puzzle-copied = { $is_copied ->
    [yes] Kopiert:
   *[no] Der Browser konnte es nicht kopieren:
} { $text }
puzzle-best = Am besten
puzzle-as-good = Ebenso gut
puzzle-next-best = Nächstbeste
puzzle-your-try = Dein Versuch
puzzle-rings-key = Goldene Ringe gelten, rote nicht. Tippe auf eine Zeile, um sie im Spielplan zu sehen.
puzzle-dots = Sie hat { $count } Pünktchen.
puzzle-new-kinds = Sie bringt, was deiner ersten Siedlung fehlt: { $kinds }.
puzzle-nothing-new = Sie bringt keinen neuen Rohstoff.
puzzle-all-five = Damit hast du alle fünf.
puzzle-lacking = Dir fehlt es noch an { $kinds }.
puzzle-harbour = Ihr Hafen hätte { $count } Pünktchen { $resource } zum Tauschen.
puzzle-any-harbour = Ihr Hafen spart bei jedem Handel mit der Bank eine Karte.
puzzle-danger = { $name } ist am gefährlichsten, mit { own-punkten } und { $dots } Pünktchen.
puzzle-blocks = Das blockiert { $losses }.
puzzle-loss = { $count } Pünktchen von { $name }
puzzle-blocks-nobody = Das blockiert keinen Gegner.
puzzle-blocks-you = Das kostet auch dich { $count } Pünktchen.
puzzle-no-theft = Zu stehlen gibt es nichts.
puzzle-line = Du spielst { $colour } und hast { count-points } und { $cards }. So kannst du zum Beispiel gewinnen. Tippe auf eine Aktion, um sie im Spielplan zu sehen.
puzzle-takes = Das bringt { FORM($award, "den") }.
puzzle-standing = Du hast { count-points } und auf der Hand { $cards }.
puzzle-previous-month = Voriger Monat
puzzle-next-month = Nächster Monat
puzzle-day = { $day }: { $kind }{ $state ->
    [solved] , gelöst
    [failed] , nicht gelöst
   *[open] {""}
}
