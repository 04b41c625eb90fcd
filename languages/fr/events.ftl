you-as-subject = Vous
you-as-object = vous
    .lecteur = yes
event-turn = Au tour { own-de-name }.
event-partner = { $name } joue comme partenaire.
event-built = { $who } { own-a } construit { FORM($piece, "un") } sur l’{ $place }.
event-sailed = { $who } { own-a } déplacé un bateau vers l’{ $place }.
event-rolled = { $who } { own-a } fait { $number }.
event-shuffled = Les cartes Dés ont été mélangées.
event-number = { $who } { own-a } joué le { $number }.
event-ace = { $who } { own-a } joué l’As.
event-blocked = Le voleur a bloqué la tuile { $place }.
event-shortage = La banque a manqué { FORM($resource, "de") }.
event-first-cards = { $who } { own-a } commencé avec { $cards }.
event-produced = { $who } { own-a } reçu { $cards }.
event-gold = { $who } { own-a } pris { $cards } grâce à une rivière d’or.
event-aqueduct = { $who } { own-a } pris { $cards } grâce à l’Aqueduc.
event-bribes = { $who } { own-a } ramassé les appâts : { $cards }.
event-took = { $who } { own-a } pris { $cards } à la banque.
event-discarded = { $who } { own-a } défaussé { $cards }.
event-robber = { $who } { own-a } déplacé le voleur sur la tuile { $place }.
event-pirate = { $who } { own-a } déplacé le pirate en { $place }.
event-pirate-gone = { $who } { own-a } sorti le pirate du plateau.
event-stole = { $who } { FORM($victim, "lecteur") ->
    [yes] vous a volé 1 { $resource }
   *[no] { own-a } volé 1 { $resource } à { $victim }
}.
event-stole-unseen = { $who } { FORM($victim, "lecteur") ->
    [yes] vous a volé une carte
   *[no] { own-a } volé une carte à { $victim }
}.
event-bought = { $who } { own-a } acheté une carte { $card }.
event-bought-unseen = { $who } { own-a } acheté une carte Développement.
event-revealed = Une carte { $card } a rejoint la rangée.
event-played = { $who } { own-a } joué une carte { $card }.
event-monopoly = { $who } { own-a } pris { $losses }.
event-monopoly-void = { $who } { own-a } nommé { FORM($resource, "le") }, mais personne n’en avait.
monopoly-loss = { count-resource } chez { $victim }
event-traded = { $who } { FORM($rival, "lecteur") ->
    [yes] vous a donné { $gave }
   *[no] { own-a } donné { $gave } à { $rival }
} contre { $took }.
event-bank = { $who } { own-a } donné { $gave } à la banque contre { $took }.
event-chit = { $who } { own-a } tiré le { $number } pour la nouvelle tuile { $terrain }.
event-chit-moved = { $who } { own-a } déplacé le { $number } d’une tuile { $old } de l’île principale vers la nouvelle tuile { $terrain }.
event-award = { $who } { own-a } pris { FORM($award, "le") }.
event-award-taken = { $who } { FORM($loser, "lecteur") ->
    [yes] vous a pris { FORM($award, "le") }
   *[no] { own-a } pris { FORM($award, "le") } à { $loser }
}.
event-award-aside = Plus personne n’a { FORM($award, "le") }.
event-picked = { $who } { own-a } choisi une position.
event-picks = Les choix : { $picks }.
auction-pick = { $name } en { $position }
event-shifted = { $who } { own-a } rejoint la position { $position }.
event-bribed = { $who } { own-a } mis 1 { $resource } sur la position { $position }.
event-stayed = { $who } { own-a } choisi de rester.
event-resigned = { $who } { own-a } abandonné.
event-seated = Ordre de jeu : { $names }.
event-won = { $names } { $people ->
    [one] a
   *[other] ont
} gagné la partie.
event-deadlock = Personne n’a marqué depuis 100 tours de table : la victoire revient à { $names }.
some-progress = une carte { FORM($track, "nom") }
the-progress = la carte { $card }
event-gate = Événement : { $track }, avec un { $red } rouge.
event-barbarians = Les barbares sont à { count-steps }.
event-attack-won = Les barbares ont attaqué, à { $attack } contre { $defence }, et ont gagné.
event-attack-lost = Les barbares ont attaqué, à { $attack } contre { $defence }, et ont été repoussés.
event-robber-arrived = Le voleur entre en jeu.
event-swapped = Les tuiles { $one } et { $other } ont permuté leurs numéros.
event-defended = { $who } { own-a } gagné un point de Défenseur.
event-pillaged = { $who } { own-a } perdu une ville.
event-drew = { $who } { own-a } pioché { $card }.
event-scrapped = { $who } { own-a } rendu { $card }.
event-progress = { $who } { own-a } joué la carte { $card }.
event-progress-on = { $who } { own-a } joué la carte { $card } contre { $victim }.
event-alchemist = { $who } { own-a } joué la carte { $card } pour faire { $red } et { $other }.
event-fleet = { $who } { own-a } joué la carte { $card } pour { FORM($resource, "le") }.
event-walled = { $who } { own-a } construit un rempart sur l’{ $place }.
event-improved = { $who } { own-a } construit { FORM($building, "le") }, niveau { $level } en { $track }.
event-metropolis = { $who } { own-a } pris la métropole { FORM($track, "adj") }.
event-metropolis-taken = { $who } { FORM($loser, "lecteur") ->
    [yes] vous a pris la métropole { FORM($track, "adj") }
   *[no] { own-a } pris la métropole { FORM($track, "adj") } à { $loser }
}.
event-recruited = { $who } { own-a } placé un chevalier { $strength } sur l’{ $place }.
event-activated = { $who } { own-a } activé un chevalier.
event-promoted = { $who } { own-a } promu un chevalier, désormais { $strength }.
event-marched = { $who } { own-a } déplacé un chevalier vers l’{ $place }.
event-displaced = { $who } { own-a } délogé le chevalier { own-de-victim }.
event-displaced-yours = { $who } { own-a } délogé votre chevalier.
event-retreated = { $who } { own-a } battu en retraite vers l’{ $place }.
event-dismissed = { $who } { own-a } perdu un chevalier { $strength }.
event-chased = { $who } { own-a } donné la chasse avec un chevalier.
event-removed = { $who } { own-a } perdu { FORM($piece, "un") } sur l’{ $place }.
event-merchant = { $who } { own-a } placé le marchand sur la tuile { $place }.
event-merchant-taken = { $who } { FORM($loser, "lecteur") ->
    [yes] vous a pris le marchand
   *[no] { own-a } pris le marchand à { $loser }
} pour le placer sur la tuile { $place }.
event-harbour = { $who } { FORM($guest, "lecteur") ->
    [yes] vous a demandé une commodité
   *[no] { own-a } demandé une commodité à { $guest }
}.
event-harbour-void = { $who } n’{ own-a } trouvé aucune commodité chez { $guest }.
event-passed = { $who } { own-a } reçu { $cards } de { own-giver }.
event-passed-unseen = { $who } { own-a } reçu { count-cards } de { own-giver }.
own-giver = { FORM($giver, "lecteur") ->
    [yes] votre part
   *[no] la part { own-de-giver }
}
event-seized = { $who } { FORM($victim, "lecteur") ->
    [yes] vous a pris { $card }
   *[no] { own-a } pris { $card } à { $victim }
}.
spoken-count = { $count ->
    [0] zéro
    [1] une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[other] { $count }
}
spoken-resource = { $count ->
    [0] pas { FORM($resource, "de") }
    [1] { FORM($resource, "un") }
   *[other] { spoken-count } { FORM($resource, "pl") }
}
spoken-gold = { spoken-count } carte{ own-s } au choix
call-turn = À { $name } de jouer.
call-cards = { $name }, { $cards }.
call-nothing = Pas de cartes ce tour-ci.
