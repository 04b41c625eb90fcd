puzzle-of = Défi du { $day }
puzzle-kind-opening = Ouverture
puzzle-kind-win = Victoire en un tour
puzzle-ask-opening = Défi : trouvez où placer votre deuxième colonie.
puzzle-ask-win = Défi : atteignez 10 points ce tour-ci, sans hasard.
puzzle-ask-robber = Défi : trouvez où placer le voleur.
puzzle-about-opening = Comptez les pastilles, et voyez ce qui manque à votre première colonie. Une intersection proche de la meilleure suffit.
puzzle-about-win = Vous pouvez construire, échanger avec la banque et jouer une carte. Défaire ne coûte rien, mais finir le tour ou acheter une carte coûte un essai.
puzzle-about-robber = Voyez qui menace le plus, et ce que cela lui coûterait. Un coup proche du meilleur suffit.
puzzle-about = Le défi est le même pour tous, en { $tries } essais.
puzzle-missed-opening = Il y a une bien meilleure intersection.
puzzle-missed-win = Raté. Atteignez 10 points ce tour-ci.
puzzle-missed-robber = Il y a bien mieux à faire avec le voleur.
puzzle-gambled = Acheter une carte, c’est compter sur la chance. Il y a une victoire sûre.
puzzle-try = Essai { $number } sur { $tries }
puzzle-practice = Entraînement
puzzle-menu = À propos de ce défi
puzzle-show-the-answer = Voir la solution
puzzle-give-up = Abandonner ce défi ?
puzzle-archive = Archives
puzzle-play-again = Rejouer
puzzle-go-to-today = Aller au défi du jour.
puzzle-not-a-date = Ce n’est pas une date
puzzle-not-a-date-note = La date d’un défi est faite d’une année, d’un mois et d’un jour qui existent, comme #date={ $today }.
puzzle-not-yet = Pas encore
puzzle-not-yet-note = Ce défi paraîtra le { $day }.
puzzle-none = Pas de défi ce jour-là
puzzle-answer = La solution
puzzle-solved = Réussi en { $number } { $number ->
    [one] essai
   *[other] essais
} sur { $tries }.
puzzle-not-solved = Manqué.
puzzle-streak = Série : { $count } jour{ own-s }.
puzzle-streak-note = Elle s’allonge à chaque défi réussi le jour même.
puzzle-shared = Défi Skerry { $day } : { $kind }. { $result } { $link }
puzzle-copied = { $is_copied ->
    [yes] Copié
   *[no] Le navigateur a refusé de copier
} : { $text }
puzzle-best = Meilleur
puzzle-as-good = Aussi bon
puzzle-next-best = Ensuite
puzzle-your-try = Votre essai
puzzle-rings-key = Les cercles dorés sont bons, pas les rouges. Touchez une ligne pour la voir sur le plateau.
puzzle-dots = Elle a { own-dots }.
puzzle-new-kinds = Elle apporte ce qui manque à votre première colonie : { $kinds }.
puzzle-nothing-new = Elle n’apporte aucune nouvelle ressource.
puzzle-all-five = Vous produisez alors les cinq.
puzzle-lacking = Il vous manque encore : { $kinds }.
puzzle-harbour = Son port aurait { own-dots } { FORM($resource, "de") } à échanger.
puzzle-any-harbour = Son port économise une carte à chaque échange avec la banque.
puzzle-danger = { $name } est la plus grande menace, avec { count-points } et { $dots } pastilles.
puzzle-blocks = Ce coup enlève { $losses }.
puzzle-loss = { own-dots } à { $name }
puzzle-blocks-nobody = Ce coup ne bloque aucun adversaire.
puzzle-blocks-you = Il vous coûte aussi { own-dots }.
puzzle-no-theft = Il ne vole rien.
puzzle-line = Vous jouez { $colour }, avec { count-points } et { $cards }. Voici une façon de gagner. Touchez un coup pour le voir sur le plateau.
puzzle-takes = Vous prenez ainsi { FORM($award, "le") }.
puzzle-standing = Vous avez { count-points }. En main : { $cards }.
puzzle-previous-month = Mois précédent
puzzle-next-month = Mois suivant
puzzle-day = { $day } : { $kind }{ $state ->
    [solved] , réussi
    [failed] , manqué
   *[open] {""}
}
