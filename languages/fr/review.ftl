review-all-match = Les { $outcomes } lancers et tirages sont bien ceux que donne la graine.
review-later-ones-match = Les { $outcomes } lancers et tirages depuis l’arrivée de la graine sont bien les siens. { $count ->
    [one] Le premier coup est invérifiable
   *[other] Les { $count } premiers coups sont invérifiables
}.
review-differs = Le coup { $number } est « { $written } », mais la graine donne « { $dealt } ».
review-no-seed = Cette partie a été jouée sans graine : ses dés sont invérifiables.
review-checking-the-dice = Vérification des dés
review-seed-later = À la fin de la partie, la graine est dévoilée et chaque lancer est vérifié.
review-what-this-proves = Ce que cela prouve
review-share-later = Une partie se partage une fois finie.
review-share-this-game = Partager cette partie
review-export-as-a-file = Exporter en fichier
review-start = Départ
review-start-and-finds = Départ et trouvailles
review-production = Production
review-the-aqueduct = L’Aqueduc
review-trades = Échanges
review-the-bank = La banque
review-cards-played = Cartes jouées
review-theft = Vols
review-discards = Défausses
review-spent = Dépenses
review-knights = Chevaliers
review-improvements = Améliorations
review-in = gain
review-out = perte
review-in-hand = En main
review-blocked-by-the-robber = Bloquées par le voleur
review-where-the-cards-went = Où sont passées les cartes
review-as-expected = { $name } a reçu autant de cartes que prévu.
review-more = { $name } a reçu { count-cards } de plus que prévu, rien d’inhabituel.
review-fewer = { $name } a reçu { count-cards } de moins que prévu, rien d’inhabituel.
review-lucky = { $name } a reçu { count-cards } de plus que prévu : une telle chance arrive une fois sur { $rarity }.
review-unlucky = { $name } a reçu { count-cards } de moins que prévu : une telle malchance arrive une fois sur { $rarity }.
review-no-luck-steady = Sans dés, la production ne doit rien à la chance : chaque bâtiment rapporte sa moyenne.
review-no-luck-cards = Sans dés, la production ne doit rien à la chance : les joueurs choisissent les numéros.
review-received = { count-cards } aux dés, contre { $expected } en moyenne.
review-cards-above-or-below = Écart à la moyenne, en cartes
review-rolls-note = Chaque barre montre combien de fois un total est sorti, et son trait la moyenne pour autant de lancers.
review-total = Total
review-rolled = Sorti
review-expected = Prévu
review-replay = Revoir
review-charts = Courbes
review-skill = Talent
review-findings = Constats
review-part-of-the-review = Volet de l’analyse
review-no-such-game = Cette partie n’est pas dans ce navigateur. Pour transmettre une partie finie, utilisez le lien sous Partager.
review-nothing-to-review = Rien à analyser
review-the-end = Fin
review-points = Points
review-points-on-the-table = Points visibles
review-before-the-first-move = Avant le premier coup.
review-the-turn-passes = Le tour passe.
review-previous-move = Coup précédent
review-move = Coup
review-position = { $position } sur { $last }. { $moment }
review-next-move = Coup suivant
review-level = { $track } { $level }
review-play-on-from-here = Reprendre ici, dans une nouvelle partie
review-public-only = Tant que la partie n’est pas finie, seul ce qui est public est montré, et on ne peut pas la reprendre ici.
review-keys = Touches : flèches gauche et droite pour un coup, Page préc. et Page suiv. pour un tour, Début et Fin pour les extrémités.
review-second-try = Deuxième essai
review-retry = { $moment } : trouvez mieux. Un seul coup est jugé.
review-back-to-the-review = Retour à l’analyse
review-gold-rings-the-better = Le meilleur coup est cerclé d’or.
review-red-rings-the-worse = Le moins bon est cerclé de rouge.
review-chances = Chances de gagner : { $made }, contre { $other } { $slip ->
    [yes] au mieux
   *[no] sinon
}.
review-better-than = L’autre choix : { $other }.
review-agreed = Accepter de donner à { $name } { $give } contre { $take }
review-declining = Refuser l’échange
review-good-move = Bon coup
review-slip = Imprécision
review-mistake = Erreur
review-blunder = Gaffe
review-better = Mieux : { $best }.
review-try-again = Réessayer
review-show-me = Solution
review-chance-of-winning = Chances de gagner
review-no-decisions = Ce joueur n’a eu aucun choix décisif.
review-decisions-note = Le bot difficile juge chaque coup d’après ce que son auteur pouvait savoir, en supposant la suite du tour ou du placement bien jouée. La précision mesure, de 0 à 100 %, à quel point un joueur a choisi comme le bot.
review-decisions-later = Ceci repose sur ce qui est public. Les décisions sont jugées une fois la partie finie.
review-no-bots = Les bots ne répondent pas.
review-stopped = Arrêté.
review-studying = Le bot difficile étudie la partie…
review-moves-looked-at = Coups étudiés
review-go-on = Reprendre
review-thinking = Réflexion…
review-same-move = C’est le coup qui a été joué. Essayez-en un autre.
review-not-judged = Les bots n’ont pas pu juger ce coup.
review-well-found = Bien vu ! Cela vaut le meilleur coup : { $chance }.
review-not-yet = Pas encore : ce coup donne { $chance }, contre { $best } au mieux.
review-autoplay = Dérouler les coups
review-pause = Pause
review-moves = Coups
review-hands = Mains
review-kinds-of-card = Sortes de cartes
review-which-way = Cartes comptées
review-every-way = Toutes les entrées et sorties
review-unseen-kind = Cachées
review-verdict = Verdict
review-still-on = Cette partie est en cours. Le verdict viendra à la fin.
review-deadlock = Plus personne ne pouvait marquer : la victoire aux points revient à { $names }.
review-won-with = { $name } a gagné au tour { $turn } avec { count-points } : { $sources }.
review-the-rest = { $duel ->
    [yes] son adversaire
   *[no] la moyenne des autres
}
review-edge-buildings = La production a fait la différence : hors chance, { $name } a tiré de ses bâtiments { count-cards } de plus que { review-the-rest }.
review-edge-dice = Les dés ont fait la différence : par pure chance, { $name } a reçu { count-cards } de plus que { review-the-rest }.
review-edge-robber = Le voleur a fait la différence : après vols, blocages et défausses, { $name } s’en sort avec { count-cards } de plus que { review-the-rest }.
review-edge-cards = Les cartes jouées ont fait la différence : { $name } en a tiré { count-cards } de plus que { review-the-rest }.
review-edge-trading = Les échanges ont fait la différence : avec les joueurs et la banque, { $name } a dépensé { count-cards } de moins que { review-the-rest }.
review-edge-none = { $name } n’a pas vraiment eu plus de cartes, et a gagné en les dépensant mieux.
review-play-better = { $name } a aussi le mieux joué, avec une précision de { $own } %, contre { $best } % pour { $rival }.
review-play-alike = { $name } et { $rival } ont presque fait jeu égal, avec des précisions de { $own } % et { $best } %.
review-play-worse = Pourtant, { $rival } a mieux joué, avec une précision de { $best } %, contre { $own } % pour { $name }.
review-stalled = { $name } n’a rien marqué.
review-turning-points = Tournants
review-turning-point = { $moment } : { $name } passe de { $before } à { $after }.
review-marks = Le jeu de chacun
review-accuracy-of = Précision { $accuracy } %
review-see-decisions = Voir les décisions clés
review-opening = Ouverture
review-opening-grade = Ouverture { $grade }
review-grade = { $grade ->
    [A] On ne pouvait guère faire mieux.
    [B] Solide, à un détail près.
    [C] Correcte, mais il y avait mieux.
    [D] Faible : au moins un point de perdu.
   *[E] Mauvaise : au moins deux points de perdus.
}
review-placement = { $number ->
    [1] 1re
   *[other] 2e
} intersection
review-placed = L’{ $place } { $rank ->
    [1] était la meilleure
    [2] était la deuxième meilleure
    [3] était la troisième meilleure
   *[other] n’était pas dans les trois meilleures
}.
review-best-corner = La meilleure était l’{ $place }.
review-corners-key = Les meilleures sont numérotées sur le plateau, et celle qui a été choisie est entourée.
merit-choice = { $choice ->
    [better] Un meilleur coup
    [declining] Refuser
   *[made] Ce coup
}
merit-wins = { merit-choice } fait gagner la partie dès ce tour.
merit-award = { merit-choice } permet de viser { FORM($award, "le") } dès ce tour.
merit-scores = { merit-choice } peut rapporter { count-points } de plus ce tour-ci.
merit-yields = { merit-choice } mène à des bâtiments qui rapportent { count-cards } de plus en 36 lancers.
merit-starts-richer = { merit-choice } devrait donner, après le placement, des bâtiments qui rapportent { count-cards } de plus en 36 lancers.
merit-supplies = { merit-choice } apporte plus { FORM($resource, "de") }.
merit-trades-cheaper = { merit-choice } donne de meilleurs taux à la banque.
merit-unblocks = { merit-choice } tient le voleur loin des meilleures tuiles de ce joueur.
merit-room = { merit-choice } laisse de meilleures intersections à portée.
merit-route = { merit-choice } aide plus à décrocher { FORM($award, "le") }.
merit-cards = { merit-choice } donne l’avantage en cartes Développement et en chevaliers.
merit-spares-hand = { merit-choice } laisse une main à l’abri d’un 7.
merit-keeps-cards = { merit-choice } laisse { count-cards } de plus en main à la fin du tour.
merit-starts-with = { merit-choice } fait commencer avec { count-cards } de plus.
merit-suits-hand = { merit-choice } laisse des cartes plus utiles.
merit-new-land = { merit-choice } rapproche de nouvelles terres.
merit-improves = { merit-choice } fait plus avancer en { $track }.
merit-defends = { merit-choice } protège mieux des barbares.
merit-progress = { merit-choice } garde une carte Progrès pour un meilleur moment.
merit-sets-back = { merit-choice } freine davantage { $name }.
merit-overall = { merit-choice } gagne un peu sur tous les tableaux.
