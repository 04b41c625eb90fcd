upshot-loss = { $names } { $people ->
    [one] perdrait
   *[other] perdraient
} une ville.
upshot-point = { $names } { $people ->
    [one] gagnerait
   *[other] gagneraient
} un point de Défenseur.
upshot-cards = { $names } { $people ->
    [one] piocherait
   *[other] piocheraient chacun
} une carte Progrès.
upshot-none = Aucune ville ne serait perdue.
distance = { $count ->
    [0] à terre
   *[other] à { count-steps }
}
approach = Barbares : { $distance }, force { $attack } contre une défense de { $defence }. { $upshot }
at-sea = Ils sont { $distance }, et avancent à chaque navire du dé Événement.
ashore = Ils ont débarqué, et ont gagné.
if-they-landed = S’ils débarquaient maintenant : { $upshot }
sheet-menu = Menu
sheet-log = Journal
sheet-scores = Scores et réserves
sheet-cards = Cartes Développement
sheet-forecast = Prévisions
sheet-board = Description du plateau
sheet-luck = La partie jusqu’ici
sheet-barbarians = Les barbares
sheet-tracks = Améliorations
sheet-progress = Cartes Progrès
sheet-counts = Cartes et dés
sheet-keys = Clavier
figure-robber = voleur
figure-pirate = pirate
words-figures = Pions
words-rows = Rangées, de haut en bas
words-harbours = Ports
read-cards = { $count } × { $card } : lire ses règles
play = Jouer
offer = Offrir
offer-card = Offrir { $card }
wasted = Elle ne vous rapporterait rien maintenant.
read-card = { $card } : lire ses règles
timing-point = Elle compte toute seule, et reste cachée jusqu’à votre victoire.
timing-development = Une carte par tour, avant ou après votre lancer. Pas au tour de son achat.
timing-steady = Une carte par tour. Pas au tour de son achat.
timing-early = Une carte par tour, avant d’échanger ou de construire. Pas au tour de son achat.
timing-alchemist = Avant votre lancer.
timing-progress = Après votre lancer, autant que vous voulez.
points = Points
cards-in-hand = Cartes en main
numbers-held = Cartes Numéro en main
roads-left = Routes restantes
ships-left = Bateaux restants
settlements-left = Colonies restantes
cities-left = Villes restantes
knights-left = chevaliers { FORM($strength, "pl") } restants
active-strength = Force active
defender-points = Points de Défenseur
safe-on-seven = Limite sur un 7
level-reached = niveau en { $track }
cards-of-track = cartes { FORM($track, "nom") }
count-of-card = { $count } { $count ->
    [one] { $card }
   *[other] { FORM($card, "pl") }
}
goal = Le premier à { $count } gagne
recruit-or-promote = Recruter ou promouvoir
bank-and-deck = { $cards } et { count-development }
seat-level = { $name } { $level }
next-level = Ensuite : { $name }
improve-for = Améliorer { FORM($track, "le") } : { $cost }
ability-at = Niveau { $level } : { $ability }
levels = Niveaux : { $levels }.
has-metropolis = { $name } a la métropole
bounty = Maintenant :
open-row = Rangée visible
no-development = Vous n’en avez pas. Chacune coûte { $cost }.
no-progress = Vous n’en avez pas. Les améliorations en rapportent : quand le dé Événement montre un domaine, le dé rouge dit qui pioche.
bank = Banque
deck = pioche
bag = Numéros dans le sac
costs = Coûts
progress-decks = Pioches Progrès
meter = { $resource } : { $dots }
dots-saved = Pastilles cumulées : une carte toutes les { $count }
log = Coups joués
log-empty = Il ne s’est encore rien passé.
log-earlier = Coups précédents
log-got = + { $what }
log-built = construit { $what }
log-moved = déplace { $what }
log-played = joue { $what }
log-bought = achète { $what }
log-blocked = { $what } bloque { $other }
log-discarded = défausse { $what }
log-stole = vole { $what } à { $other }
log-took = prend { $what }
log-from = { $what } chez { $other }
log-took-from = prend { $what } à { $other }
log-traded = échange { $what } contre { $other } avec { $third }
log-numbered = trouve { $what }
log-won = gagne { $what }
log-nearer = { $what } avance
log-beat = { $what } bat { $other }
log-lost-to = { $what } perd contre { $other }
log-lost = perd { $what }
log-drew = pioche { $what }
log-improved = { $what } niveau { $other }
log-recruited = recrute { $what }
log-promoted = promeut { $what }
log-activated = active { $what }
log-displaced = déloge { $what }
log-swapped = { $what } permuté avec { $other }
scene-seven = Un 7 !{ $anyone ->
    [yes] {""}
   *[no] {" "}Personne ne défausse
}
scene-ace = L’As !{ $anyone ->
    [yes] {""}
   *[no] {" "}Personne ne défausse
}
scene-attack-won = Les barbares gagnent, { $attack } à { $defence }
scene-attack-lost = Les chevaliers gagnent, { $defence } à { $attack }
scene-win = Fin de la partie
fate-discards = défausse { $count }
fate-robber = déplace le voleur
fate-pillaged = perd une ville
fate-draws = pioche une carte
fate-points = +{ count-points }
fate-points-lost = −{ count-points }
fate-wins = gagne avec { count-points }
fate-wins-by-resignation = gagne par abandon
fate-bought = l’achète
fate-drew = la pioche
fate-played = la joue
tracker = Suivi des cartes
tracker-note = Ce que chacun a à coup sûr, d’après ce que tous ont vu. « 2? » veut dire deux autres cartes, parmi les sortes indiquées.
tracker-unsure = { $count } de plus, parmi { $kinds }
tracker-empty = aucune carte
rolled-so-far = { $count } lancer{ own-s } : { $counts }
rolled-times = { $count } fois le { $number }
rolls-note = Un trait marque la moyenne.
cards-played = Cartes jouées
none-played = Aucune pour l’instant.
key-name-undo = Ctrl Z
key-name-escape = Échap
key-roll = Lancer les dés
key-end = Finir votre tour
key-trade = Échanger
key-tool = Construire, dans l’ordre des boutons
key-cards = Vos cartes Développement ou Progrès
key-zoom = Sur le plateau : zoom avant, arrière, vue entière
keys-on = Raccourcis par lettres et chiffres
keys-mouse = À la souris, survoler un emplacement donne un aperçu, et un clic construit.
their-strength = Leur force : toutes les villes
our-strength = La défense : tous les chevaliers actifs
about-attacks = Comment se passe une attaque
track-done = Tous les niveaux sont construits.
about-improvements = À quoi servent les améliorations
who-plays = Qui joue { $name }
pass-for = Passer pour { $name }
pass-for-note = Saute votre construction spéciale quand vous ne pouvez rien payer ; les autres le remarqueront.
how-to-play = Comment jouer
board-in-words = Description
export-game = Exporter
export-note = Une partie exportée contient les cartes de tous et les dés à venir.
luck-so-far = Chance
open-hands = Mains visibles
open-hands-note = { new-open-hands-note }
tips = Astuces
speak-turns = Annoncer les tours
fair-dice = Dés honnêtes
fair-dice-note = Ce code fixe tous les lancers et tirages à venir. À la fin, l’analyse vérifie qu’ils y correspondent.
share-board = Partager ce plateau
open-in-designer = L’ouvrir dans l’éditeur
figure-knight-basic = chevalier simple
figure-knight-basic-active = chevalier simple, actif
figure-knight-strong = chevalier fort
figure-knight-strong-active = chevalier fort, actif
figure-knight-mighty = chevalier puissant
figure-knight-mighty-active = chevalier puissant, actif
figure-wall = rempart
figure-ruin = ruine
figure-merchant = marchand
figure-metropolis-science = métropole scientifique
figure-metropolis-trade = métropole commerciale
figure-metropolis-politics = métropole politique
toward = Vers les { $count } prochaines pastilles : { $dots }
rates = { $count } en tout : { $dots }
turn = Tour
rate = Rend.
count-players = { $count } joueur{ own-s }
count-bots = { $count } bot{ own-s }
count-games = { $count } partie{ own-s }
count-designs = { $count } création{ own-s }
