### Le joueur est vouvoyé. Boutons à l’infinitif, consignes à l’impératif ; tap = toucher. Aucun accord avec le genre d’un joueur.
### Plateau : tuile, intersection, arête, numéro, pastille (dot), bateau, rempart, amélioration, domaine (track), réserve (stock).
### Application : conseil (hint), astuce (tip), analyse (review), défi (puzzle), salon (room), cote (rating),
### création (design), graine (seed), appât (bribe), objectif (target), Défaire (undo), Annuler (cancel).
### Une intersection ou une arête s’écrit l’$place, une tuile la tuile $place.

own-s = { $count ->
    [one] {""}
   *[other] s
}
own-a = { $you ->
    [yes] avez
   *[no] a
}
own-resources = { $count ->
    [one] { $resource }
   *[other] { FORM($resource, "pl") }
}
own-de-giver = { FORM(INITIAL($giver), "voyelle") ->
    [yes] d’
   *[no] de{" "}
}{ $giver }
own-de-name = { FORM(INITIAL($name), "voyelle") ->
    [yes] d’
   *[no] de{" "}
}{ $name }
own-de-names = { FORM(INITIAL($names), "voyelle") ->
    [yes] d’
   *[no] de{" "}
}{ $names }
own-de-player = { FORM(INITIAL($player), "voyelle") ->
    [yes] d’
   *[no] de{" "}
}{ $player }
own-de-victim = { FORM(INITIAL($victim), "voyelle") ->
    [yes] d’
   *[no] de{" "}
}{ $victim }
# Les initiales devant lesquelles « de » s’élide.
own-initial-a = a
    .voyelle = yes
own-initial-e = e
    .voyelle = yes
own-initial-i = i
    .voyelle = yes
own-initial-o = o
    .voyelle = yes
own-initial-u = u
    .voyelle = yes
own-initial-e-acute = é
    .voyelle = yes
list = { $rest } et { $last }
heading = { $heading } :
nothing = rien
count-resource = { $count } { own-resources }
count-cards = { $count } carte{ own-s }
count-points = { $count } point{ own-s }
count-steps = { $count } case{ own-s }
count-development = { $count } carte{ own-s } Développement
count-progress = { $count } carte{ own-s } Progrès
namesake = { $name } ({ $colour })
resource-wood = bois
    .un = un bois
    .le = le bois
    .du = du bois
    .de = de bois
resource-brick = argile
    .pl = argiles
    .un = une argile
    .le = l’argile
    .du = de l’argile
    .de = d’argile
    .genre = f
resource-wool = laine
    .pl = laines
    .un = une laine
    .le = la laine
    .du = de la laine
    .de = de laine
    .genre = f
resource-wheat = blé
    .pl = blés
    .un = un blé
    .le = le blé
    .du = du blé
    .de = de blé
resource-ore = minerai
    .pl = minerais
    .un = un minerai
    .le = le minerai
    .du = du minerai
    .de = de minerai
resource-paper = papier
    .pl = papiers
    .un = un papier
    .le = le papier
    .du = du papier
    .de = de papier
resource-cloth = tissu
    .pl = tissus
    .un = un tissu
    .le = le tissu
    .du = du tissu
    .de = de tissu
resource-coin = monnaie
    .pl = monnaies
    .un = une monnaie
    .le = la monnaie
    .du = de la monnaie
    .de = de monnaie
    .genre = f
resource-gold = or
    .un = un or
    .le = l’or
    .du = de l’or
    .de = d’or
piece-road = route
    .pl = routes
    .un = une route
    .le = la route
    .genre = f
piece-ship = bateau
    .pl = bateaux
    .un = un bateau
    .le = le bateau
piece-settlement = colonie
    .pl = colonies
    .un = une colonie
    .le = la colonie
    .genre = f
piece-city = ville
    .pl = villes
    .un = une ville
    .le = la ville
    .genre = f
terrain-forest = forêt
    .pl = forêts
terrain-hills = colline
    .pl = collines
terrain-pasture = pré
    .pl = prés
terrain-fields = champ
    .pl = champs
terrain-mountains = montagne
    .pl = montagnes
terrain-desert = désert
    .pl = déserts
    .du = du désert
terrain-sea = mer
    .pl = mers
    .du = de la mer
terrain-gold = rivière d’or
    .pl = rivières d’or
colour-red = rouge
colour-blue = bleu
colour-white = blanc
colour-orange = orange
colour-green = vert
colour-brown = marron
track-science = science
    .nom = Science
    .le = la science
    .adj = scientifique
track-trade = commerce
    .nom = Commerce
    .le = le commerce
    .adj = commerciale
track-politics = politique
    .nom = Politique
    .le = la politique
strength-basic = simple
    .pl = simples
strength-strong = fort
    .pl = forts
strength-mighty = puissant
    .pl = puissants
ace-face = A
award-road = Route la plus longue
    .le = la Route la plus longue
award-route = Route commerciale la plus longue
    .le = la Route commerciale la plus longue
award-army = Armée la plus puissante
    .le = l’Armée la plus puissante
harbour-any = port 3:1
harbour-special = port 2:1 { $resource }
player-person = Humain
player-easy = Bot facile
player-medium = Bot moyen
player-hard = Bot difficile
way-n = nord
    .au = au nord
way-ne = nord-est
    .au = au nord-est
way-e = est
    .au = à l’est
way-se = sud-est
    .au = au sud-est
way-s = sud
    .au = au sud
way-sw = sud-ouest
    .au = au sud-ouest
way-w = ouest
    .au = à l’ouest
way-nw = nord-ouest
    .au = au nord-ouest
place-hex = { $terrain } { $number }
place-blank-hex = { $terrain } sans numéro
place-barren-hex = { $terrain }
place-sea = mer { FORM($way, "au") } de { $hex }
place-open-sea = pleine mer en { $at }
place-corner = intersection entre { $hexes }
place-outer-corner = intersection { $way } de { $hex }
place-side = arête entre { $hexes }
place-outer-side = arête { $way } de { $hex }
place-with-harbour = { $place }, avec un { $harbour }
place-with-owners = { $place }, avec { $owners }
preset-simple = Jeu simple
preset-advanced = Jeu standard
preset-greater = Grand Catan
preset-strategy = Strategy Settlers
preset-crucible = Clay Crucible
preset-knights = Villes & Chevaliers
credit-strategy = D’après les règles de Strategy Settlers, une variante non officielle.
credit-crucible = D’après Clay Crucible Catan, une variante non officielle de Michael Iachini (Clay Crucible Games).
rules-plain = { $game }, en { count-points }.
rules-with-options = { $game }, en { count-points }, avec { $options }.
option-ships = les bateaux
option-paired = le jeu en binôme
option-special-build = la phase de construction spéciale
option-deck = les cartes Dés
option-friendly-robber = le voleur amical
option-number-cards = les cartes Numéro
option-tournament-start = le départ de tournoi
option-open-row = la rangée visible
option-bank-only = les échanges limités à la banque
option-auction = l’ordre de jeu aux enchères
option-early-soldiers = les soldats avant toute dépense
option-hand-limit = une limite de main de { $limit }
card-knight = Chevalier
    .pl = Chevaliers
card-soldier = Soldat
    .pl = Soldats
card-roads = Construction de routes
    .pl = Constructions de routes
card-plenty = Invention
    .pl = Inventions
card-monopoly = Monopole
    .pl = Monopoles
card-point = Point de victoire
    .pl = Points de victoire
card-text-knight = Déplacez le voleur{ $ships ->
    [yes] {" "}ou le pirate
   *[no] {""}
}, et volez un adversaire voisin.
card-text-soldier = Qui a plus de { $limit } cartes en défausse la moitié, vous aussi. Puis volez un adversaire.
card-text-roads = { $ships ->
    [yes] Placez deux routes ou bateaux gratuits.
   *[no] Placez deux routes gratuites.
}
card-text-plenty = Prenez deux cartes au choix à la banque.
card-text-monopoly = Nommez une ressource. Tous vous donnent leurs cartes de ce type.
card-text-point = Vaut 1 point tant que vous l’avez.
progress-alchemist = Alchimiste
progress-text-alchemist = { $by_cards ->
    [yes] Au lieu d’une carte Numéro, choisissez le dé rouge et un numéro.
   *[no] Avant de lancer, choisissez le résultat des dés.
}
progress-crane = Grue
progress-text-crane = Payez une amélioration une commodité de moins.
progress-engineer = Ingénieur
progress-text-engineer = Construisez un rempart gratuit.
progress-inventor = Inventeur
progress-text-inventor = Permutez deux numéros{ $by_cards ->
    [yes] {" "}différents
   *[no] , sauf 2, 6, 8 et 12
}.
progress-irrigation = Irrigation
progress-text-irrigation = Prenez 2 blés par champ où vous avez construit.
progress-medicine = Médecine
progress-text-medicine = Construisez une ville pour 1 blé et 2 minerais.
progress-mining = Mine
progress-text-mining = Prenez 2 minerais par montagne où vous avez construit.
progress-printer = Imprimerie
progress-text-printer = Vaut 1 point.
progress-roads = Construction de routes
progress-text-roads = { card-text-roads }
progress-smith = Forgeron
progress-text-smith = Promouvez gratuitement un ou deux chevaliers.
progress-harbour = Port de commerce
progress-text-harbour = Ce tour-ci, donnez à chaque adversaire une ressource contre une commodité de son choix.
progress-master-merchant = Maître marchand
progress-text-master-merchant = Regardez la main d’un adversaire qui a plus de points, et prenez 2 cartes.
progress-merchant = Marchand
progress-text-merchant = Placez le marchand près d’un de vos bâtiments : 1 point, et cette ressource s’échange à 2:1.
progress-fleet = Flotte marchande
progress-text-fleet = Nommez une carte. Ce tour-ci, la banque la prend à 2:1.
progress-resource-monopoly = Monopole de ressource
progress-text-resource-monopoly = Nommez une ressource. Chaque adversaire vous en donne jusqu’à 2.
progress-trade-monopoly = Monopole commercial
progress-text-trade-monopoly = Nommez une commodité. Chaque adversaire vous en donne 1.
progress-bishop = Évêque
progress-text-bishop = Déplacez le voleur, et volez chaque adversaire voisin.
progress-constitution = Constitution
progress-text-constitution = Vaut 1 point.
progress-deserter = Déserteur
progress-text-deserter = Un adversaire perd un chevalier ; vous pouvez en placer un aussi fort.
progress-diplomat = Diplomate
progress-text-diplomat = { $ships ->
    [yes] Retirez une route ou un bateau au bout libre. S’il est à vous, replacez-le.
   *[no] Retirez une route au bout libre. Si elle est à vous, replacez-la.
}
progress-intrigue = Intrigue
progress-text-intrigue = Délogez un chevalier adverse posté sur une de vos routes.
progress-saboteur = Saboteur
progress-text-saboteur = Les adversaires qui ont au moins votre score défaussent la moitié de leur main.
progress-spy = Espion
progress-text-spy = Regardez les cartes Progrès d’un adversaire, et prenez-en une.
progress-warlord = Chef de guerre
progress-text-warlord = Activez gratuitement tous vos chevaliers.
progress-wedding = Mariage
progress-text-wedding = Chaque adversaire qui a plus de points vous donne 2 cartes.
level-science-1 = École
    .le = l’École
level-science-2 = Bibliothèque
    .le = la Bibliothèque
level-science-3 = Aqueduc
    .le = l’Aqueduc
level-science-4 = Théâtre
    .le = le Théâtre
level-science-5 = Université
    .le = l’Université
level-trade-1 = Marché
    .le = le Marché
level-trade-2 = Comptoir
    .le = le Comptoir
level-trade-3 = Guilde marchande
    .le = la Guilde marchande
level-trade-4 = Banque
    .le = la Banque
level-trade-5 = Grande Bourse
    .le = la Grande Bourse
level-politics-1 = Hôtel de ville
    .le = l’Hôtel de ville
level-politics-2 = Ambassade
    .le = l’Ambassade
level-politics-3 = Forteresse
    .le = la Forteresse
level-politics-4 = Tribunal
    .le = le Tribunal
level-politics-5 = Grand Conseil
    .le = le Grand Conseil
ability-science = Prenez une ressource si les dés ne vous donnent rien.
ability-trade = La banque prend les commodités à 2:1.
ability-politics = Vos chevaliers peuvent devenir puissants.
gives-metropolis = La métropole : 2 points.
gives-metropolis-for-good = La métropole, pour de bon : 2 points.
gives-draws = Piochez en { $track } si le dé rouge fait 1 à { $most }.
