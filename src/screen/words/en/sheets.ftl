## The barbarians

upshot-loss = { $names } would lose a city.
upshot-point = { $names } would earn a Defender point.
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

card-rules = rules
bounty = Now:
open-row = Open row
no-development = You hold none. Each costs { $cost }.
no-progress = You hold none. City improvements draw them: when the event die shows a track, the red die says who draws.

## Headings

bank = Bank
deck = deck
bag = Chits in the bag
costs = Costs
progress-decks = Progress decks

## The forecast

meter = { $resource }: { $dots }
dots-saved = Dots saved: each { $count } pays a card

## The log

log = Moves so far
log-empty = Nothing has happened yet.
log-earlier = Show earlier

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
turn = Turn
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
