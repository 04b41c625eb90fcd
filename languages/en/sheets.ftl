## The barbarians

# $people is how many are named.
upshot-loss = { $names } would lose a city.
# $people is how many are named.
upshot-point = { $names } would earn a Defender point.
# $people is how many are named.
upshot-cards = { $names } would each draw a progress card.
upshot-none = No city would be lost.
distance = { $count ->
    [0] ashore
   *[other] { count-steps } away
}
approach = Barbarians: { $distance }, strength { $attack } against a defence of { $defence }. { $upshot }
at-sea = They are { $distance }, and move on each ship that the event die shows.
ashore = They are ashore, and have won.
if-they-landed = If they landed now: { $upshot }

## Titles

sheet-menu = Menu
sheet-log = Log
sheet-scores = Scores and supplies
sheet-cards = Development cards
sheet-forecast = Forecast
sheet-board = The board in words
sheet-luck = The game so far
sheet-barbarians = The barbarians
sheet-tracks = City improvements
sheet-progress = Progress cards
sheet-counts = Cards and dice
sheet-keys = Keyboard

## The board in words

figure-robber = robber
figure-pirate = pirate
words-figures = Figures
words-rows = Rows, from the top
words-harbours = Harbours

## Cards in the hand

read-cards = { $count } { $card }: read its rules
play = Play
offer = Offer
offer-card = Offer { $card }
wasted = It would gain you nothing now.
read-card = { $card }: read its rules
timing-point = It counts by itself, and stays hidden until you win.
timing-development = One card a turn, before or after your roll. Not in the turn that you buy it.
timing-steady = One card a turn. Not in the turn that you buy it.
timing-early = One card a turn, before you trade or build. Not in the turn that you buy it.
timing-alchemist = Before your roll.
timing-progress = After your roll, as many as you like.

## The standings

points = Points
cards-in-hand = Cards in hand
numbers-held = Number cards held
roads-left = Roads left
ships-left = Ships left
settlements-left = Settlements left
cities-left = Cities left
knights-left = { $strength } knights left
active-strength = Active strength
defender-points = Defender points
safe-on-seven = Safe on a 7
level-reached = { $track } level
cards-of-track = { $track } cards
# A kind of development card that is held.
count-of-card = { $count } { $card }
goal = First to { $count } wins

## The supplies

recruit-or-promote = Recruit or promote
bank-and-deck = { $cards } and { count-development }

## City improvements

seat-level = { $name } { $level }
next-level = Next: { $name }
improve-for = Improve { $track }: { $cost }
ability-at = Level { $level }: { $ability }
levels = Levels: { $levels }.
has-metropolis = { $name } has the metropolis

## No cards

bounty = Now:
open-row = Open row
no-development = You hold none. Each costs { $cost }.
no-progress = You hold none. City improvements draw them: when the event die shows a track, the red die says who draws.

## Headings

bank = Bank
deck = deck
bag = Numbers in the bag
costs = Costs
progress-decks = Progress decks

## The forecast

meter = { $resource }: { $dots }
dots-saved = Dots saved: each { $count } pays a card

## The log

log = Moves so far
log-empty = Nothing has happened yet.
log-earlier = Show earlier

## The log in pictures. A line follows the mark of whoever it is about, and its values are pictures.

log-got = + { $what }
log-built = built { $what }
log-moved = moved { $what }
log-played = played { $what }
log-bought = bought { $what }
log-blocked = { $what } blocked { $other }
log-discarded = discarded { $what }
log-stole = stole { $what } from { $other }
log-took = took { $what }
log-from = { $what } from { $other }
log-took-from = took { $what } from { $other }
log-traded = gave { $what } for { $other } from { $third }
log-numbered = found { $what }
log-won = won { $what }
log-nearer = { $what } sailed on
log-beat = { $what } beat { $other }
log-lost-to = { $what } lost to { $other }
log-lost = lost { $what }
log-drew = drew { $what }
log-improved = { $what } level { $other }
log-recruited = recruited { $what }
log-promoted = promoted { $what }
log-activated = activated { $what }
log-displaced = drove off { $what }
log-swapped = { $what } swapped with { $other }

## Scenes. A fate follows a name.

scene-seven = { $anyone ->
    [yes] A 7!
   *[no] A 7! Nobody discards
}
scene-ace = { $anyone ->
    [yes] The Ace!
   *[no] The Ace! Nobody discards
}
scene-attack-won = The barbarians win, { $attack } to { $defence }
scene-attack-lost = The knights win, { $defence } to { $attack }
scene-win = The game is won
fate-discards = discards { $count }
fate-robber = moves the robber
fate-pillaged = loses a city
fate-draws = draws a card
fate-points = +{ count-points }
fate-points-lost = −{ count-points }
fate-wins = wins with { count-points }
fate-wins-by-resignation = wins by resignation
fate-bought = bought it
fate-drew = drew it
fate-played = played it

## Cards and dice

tracker = Card tracker
tracker-note = What each player surely holds, from what everyone saw. “2?” is two more cards, of the kinds beside it.
tracker-unsure = { $count } more, among { $kinds }
tracker-empty = no cards
rolled-so-far = { $count } { $count ->
    [one] roll
   *[other] rolls
}: { $counts }
# How often a total came up.
rolled-times = { $count } of { $number }
rolls-note = A line marks the average.
cards-played = Cards played
none-played = None yet.

## The keyboard

key-name-undo = Ctrl Z
key-name-escape = Esc
key-roll = Roll the dice
key-end = End your turn
key-trade = Trade
key-tool = Build, as the buttons go from the left
key-cards = Your development or progress cards
key-zoom = On the board: zoom in, out, and to fit
keys-on = Shortcuts by letter and number
keys-mouse = With a mouse, pointing at a place previews it, and one click builds.

## Cities & Knights

their-strength = Their strength: all cities
our-strength = The defence: all active knights
about-attacks = How an attack works
track-done = Every level is built.
about-improvements = How improvements work

## The menu

who-plays = Who plays { $name }
pass-for = Pass for { $name }
pass-for-note = Skips your special building chance when you can afford nothing, which the others will notice.
how-to-play = How to play
board-in-words = Board in words
export-game = Export game
export-note = An exported game holds everyone's cards and the dice to come.
luck-so-far = Luck so far
open-hands = Open hands
open-hands-note = No cover between seats, and no secrets.
tips = Tips
speak-turns = Speak each turn
fair-dice = Fair dice
fair-dice-note = This code fixes every roll and draw still to come. At the end, the review checks them against it.
share-board = Share this board
open-in-designer = Open it in the designer

## What stands on the board

figure-knight-basic = knight, basic
figure-knight-basic-active = knight, basic, active
figure-knight-strong = knight, strong
figure-knight-strong-active = knight, strong, active
figure-knight-mighty = knight, mighty
figure-knight-mighty-active = knight, mighty, active
figure-wall = wall
figure-ruin = ruin
figure-merchant = merchant
figure-metropolis-science = metropolis, science
figure-metropolis-trade = metropolis, trade
figure-metropolis-politics = metropolis, politics

## Steady production

toward = Toward the next { $count } dots: { $dots }
rates = { $count } in all: { $dots }
# A column of turn numbers.
turn = Turn
# Dots earned in each turn.
rate = Rate

## Counts

count-players = { $count } { $count ->
    [one] player
   *[other] players
}
count-bots = { $count } { $count ->
    [one] bot
   *[other] bots
}
count-games = { $count } { $count ->
    [one] game
   *[other] games
}
count-designs = { $count } { $count ->
    [one] design
   *[other] designs
}
