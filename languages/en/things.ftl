## Counts and lists

# $rest is all but the last, with commas between.
list = { $rest } and { $last }
heading = { $heading }:
nothing = nothing
count-resource = { $count } { $resource }
count-cards = { $count } { $count ->
    [one] card
   *[other] cards
}
count-points = { $count } { $count ->
    [one] point
   *[other] points
}
count-steps = { $count } { $count ->
    [one] step
   *[other] steps
}
count-development = { $count } development { $count ->
    [one] card
   *[other] cards
}
count-progress = { $count } progress { $count ->
    [one] card
   *[other] cards
}
namesake = { $name } ({ $colour })

## Things

resource-wood = wood
resource-brick = brick
resource-wool = wool
resource-wheat = wheat
resource-ore = ore
resource-paper = paper
resource-cloth = cloth
resource-coin = coin
resource-gold = gold
piece-road = road
piece-ship = ship
piece-settlement = settlement
piece-city = city
terrain-forest = forest
terrain-hills = hills
terrain-pasture = pasture
terrain-fields = fields
terrain-mountains = mountains
terrain-desert = desert
terrain-sea = sea
terrain-gold = gold
colour-red = red
colour-blue = blue
colour-white = white
colour-orange = orange
colour-green = green
colour-brown = brown
track-science = science
track-trade = trade
track-politics = politics
strength-basic = basic
strength-strong = strong
strength-mighty = mighty
# The letter on the Ace.
ace-face = A
award-road = Longest Road
award-route = Longest Trade Route
award-army = Largest Army
harbour-any = 3:1 harbour
harbour-special = 2:1 { $resource } harbour
player-person = Person
player-easy = Easy bot
player-medium = Medium bot
player-hard = Hard bot

## Places

way-n = north
way-ne = north-east
way-e = east
way-se = south-east
way-s = south
way-sw = south-west
way-w = west
way-nw = north-west
place-hex = { $terrain } { $number }
place-blank-hex = blank { $terrain }
place-barren-hex = the { $terrain }
place-sea = the sea { $way } of { $hex }
place-open-sea = the open sea at { $at }
# A place has no article. $hexes is a list of hexes, and $way a compass point.
place-corner = corner of { $hexes }
place-outer-corner = { $way } corner of { $hex }
place-side = side between { $hexes }
place-outer-side = { $way } side of { $hex }
place-with-harbour = { $place }, with a { $harbour }
place-with-owners = { $place }, with { $owners }

## Games

preset-simple = Simple game
preset-advanced = Standard game
preset-greater = Greater Catan
preset-strategy = Strategy Settlers
preset-crucible = Clay Crucible
preset-knights = Cities & Knights
credit-strategy = After the Strategy Settlers rules, an unofficial variant.
credit-crucible = After Clay Crucible Catan, an unofficial variant by Michael Iachini of Clay Crucible Games.
rules-plain = { $game }, first to { count-points }.
rules-with-options = { $game }, first to { count-points }, with { $options }.
option-ships = ships
option-paired = paired players
option-special-build = the special building phase
option-deck = the dice deck
option-friendly-robber = the friendly robber
option-number-cards = number cards
option-tournament-start = the tournament start
option-open-row = the open row
option-bank-only = no trades between players
option-auction = an auction for the turn order
option-early-soldiers = soldiers only before spending
option-hand-limit = a hand limit of { $limit }

## Development cards

card-knight = Knight
card-soldier = Soldier
card-roads = Road Building
card-plenty = Year of Plenty
card-monopoly = Monopoly
card-point = Victory Point
card-text-knight = { $ships ->
    [yes] Move the robber or the pirate, and rob a rival there.
   *[no] Move the robber, and rob a rival there.
}
card-text-soldier = Everyone with more than { $limit } cards discards half, you too. Then rob any rival.
card-text-roads = { $ships ->
    [yes] Place two roads or ships for free.
   *[no] Place two roads for free.
}
card-text-plenty = Take any two cards from the bank.
card-text-monopoly = Name a resource. Everyone hands you all they have of it.
card-text-point = Worth 1 point for as long as you hold it.

## Progress cards

progress-alchemist = Alchemist
progress-text-alchemist = { $by_cards ->
    [yes] In place of a number card, choose the red die and any number.
   *[no] Before you roll, choose what the dice show.
}
progress-crane = Crane
progress-text-crane = Buy one improvement for one commodity less.
progress-engineer = Engineer
progress-text-engineer = Build a city wall for free.
progress-inventor = Inventor
progress-text-inventor = { $by_cards ->
    [yes] Swap two different numbers.
   *[no] Swap two numbers, but no 2, 6, 8 or 12.
}
progress-irrigation = Irrigation
progress-text-irrigation = Take 2 wheat for each fields hex that you have built on.
progress-medicine = Medicine
progress-text-medicine = Build a city for 1 wheat and 2 ore.
progress-mining = Mining
progress-text-mining = Take 2 ore for each mountains hex that you have built on.
progress-printer = Printer
progress-text-printer = Worth 1 point.
progress-roads = Road Building
progress-text-roads = { $ships ->
    [yes] Place two roads or ships for free.
   *[no] Place two roads for free.
}
progress-smith = Smith
progress-text-smith = Promote up to two knights for free.
progress-harbour = Commercial Harbour
progress-text-harbour = This turn, give each rival a resource for a commodity of their choice.
progress-master-merchant = Master Merchant
progress-text-master-merchant = See the hand of a rival with more points, and take 2 cards.
progress-merchant = Merchant
progress-text-merchant = Place the merchant by your building: 1 point, and that hex's resource trades at 2:1.
progress-fleet = Merchant Fleet
progress-text-fleet = Name a card. It trades at 2:1 with the bank this turn.
progress-resource-monopoly = Resource Monopoly
progress-text-resource-monopoly = Name a resource. Each rival gives you up to 2.
progress-trade-monopoly = Trade Monopoly
progress-text-trade-monopoly = Name a commodity. Each rival gives you 1.
progress-bishop = Bishop
progress-text-bishop = Move the robber, and rob every rival there.
progress-constitution = Constitution
progress-text-constitution = Worth 1 point.
progress-deserter = Deserter
progress-text-deserter = A rival gives up a knight, and you may place one as strong.
progress-diplomat = Diplomat
progress-text-diplomat = { $ships ->
    [yes] Remove a road or ship with a loose end. If it is yours, place it anew.
   *[no] Remove a road with a loose end. If it is yours, place it anew.
}
progress-intrigue = Intrigue
progress-text-intrigue = Drive off a rival's knight that stands on one of your roads.
progress-saboteur = Saboteur
progress-text-saboteur = Rivals with at least your points discard half their cards.
progress-spy = Spy
progress-text-spy = See a rival's progress cards, and take one.
progress-warlord = Warlord
progress-text-warlord = Activate all your knights for free.
progress-wedding = Wedding
progress-text-wedding = Each rival with more points gives you 2 cards.

## City improvements

level-science-1 = School
level-science-2 = Library
level-science-3 = Aqueduct
level-science-4 = Theatre
level-science-5 = University
level-trade-1 = Market
level-trade-2 = Trading House
level-trade-3 = Merchant Guild
level-trade-4 = Bank
level-trade-5 = Great Exchange
level-politics-1 = Town Hall
level-politics-2 = Embassy
level-politics-3 = Fortress
level-politics-4 = Courthouse
level-politics-5 = High Assembly
ability-science = Take a resource when a roll gives you nothing.
ability-trade = Commodities trade at 2:1 with the bank.
ability-politics = Knights can become mighty.
gives-metropolis = The metropolis: 2 points.
gives-metropolis-for-good = The metropolis, for good: 2 points.
gives-draws = Draw { $track } cards on a red 1–{ $most }.
