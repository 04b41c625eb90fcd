## Moves

do-rob = Rob { $name }
do-settle = Settle here
do-place = Place { $piece }
do-build = Build { $piece }
do-harvest = Take these cards
do-robber = Move robber
do-pirate-away = Send the pirate off the map
do-pirate = Move pirate
do-sail = Move ship
do-draw-chit = Draw a number
do-move-chit = Move this number
do-ace = Play the Ace
do-number = Play the { $number }
do-pick = Pick position { $position }
do-shift = Move to { $position }
do-bribe = Put { $resource } on { $position }
do-stay = Stay
do-roll = Roll the dice
do-buy = Buy a card
do-end-building = Done building
do-end = End turn
do-discard = Discard { $cards }
do-bank = Trade { $rate } { $give } for { $take }
do-trade = Give { $name } { $give } for { $take }
take-kind = Take { $resource }
do-plenty = Play Year of Plenty for { $cards }
do-monopoly = Play Monopoly on { $resource }
do-card = Play { $card }
confirm = Confirm
do-event = Roll the event die
do-draw = Draw a { $track } card
do-scrap = Give up this card
do-pillage = Give up this city
do-wall = Build a wall
do-improve = Improve { $track }
do-recruit = Recruit a knight
do-activate = Activate the knight
do-promote = Promote the knight
do-displace = Displace it
do-march = Move the knight
do-retreat = Retreat here
do-chase = Give chase
do-offer = Offer { $name } { $resource }
do-give = Give { $cards }
do-take = Take { $cards }
do-seize = Take this card
do-desert = Give up this knight
do-enlist = Place a { $strength } knight
skip = Skip
# The rest of these put a place after a button's label, $deed. They are for screen readers, hints and the review.
full-build = Build a { $piece } on the { $place }
full-from-corner = { $deed } from the { $place }
full-to-side = { $deed } to the { $place }
full-to-hex = { $deed } to { $place }
full-at-hex = { $deed } at { $place }
full-from-hex = { $deed } from { $place }
full-for-hex = { $deed } for { $place }
full-details = { $deed } ({ $details })

## The bottom row

cancel = Cancel
undo = Undo
trade = Trade
trade-for-it = Trade for it
# $give and $take are cards.
bank-for = Bank: { $give } for { $take }
its-me-roll = I'm { $name }, roll
its-me = I'm { $name }
nobody-builds = Nobody builds
follow-hint = Follow the hint
hurrying = Skipping ahead…
hurry = Skip ahead
new-game = New game
rematch = Rematch
propose = Make the offer
propose-open = Ask for offers
first-terms = Choose what you give and what you get.
counter = Counter
scrap-one = Give up a card
done = Done
choose-one = Choose one
first-choice = Tap one of the choices first.
choose-card = Choose a card
first-card = Tap one of your number cards.
choose-position = Choose a position
first-position = Tap one of the positions.
choose-victim = Choose whom to rob
first-victim = Tap the player to rob.
choose-place = Choose a place
first-place = Tap one of the marked places on the board.
nobody-else = Nobody else
no-thanks = No, thanks
withdraw = Withdraw the offer
deal-counter = Take { $name }'s counter
deal = Trade with { $name }
choose-taker = Choose a player
first-taker = Tap Trade beside the player to trade with.
take-all = Take all { $resource }
choose-resource = Name a resource
first-resource = Tap the resource that you want.
choose-more = Choose { $count } more
first-more = Tap { $count } more { $count ->
    [one] card
   *[other] cards
} first.
discard-count = Discard { $count }
take-from-bank = Take from the bank

## Between seats

peek = Hold to see { $name }'s cards
builds = { $name } builds

## The result

count-settlements = { $count } { $count ->
    [one] settlement
   *[other] settlements
}
count-cities = { $count } { $count ->
    [one] city
   *[other] cities
}
count-point-cards = { $count } Victory Point { $count ->
    [one] card
   *[other] cards
}
the-metropolis = The { $track } metropolis
count-defender = { $count } Defender { $count ->
    [one] point
   *[other] points
}
the-merchant = The merchant

## The hand

hand-discard = Discard { $resource }, { $count } left
hand-give = Give { $resource }, { $count } left
set-up = Set-up, { $step } of { $count }

## The row under the hand

tool = { $name }: { $cost }
# The labels under the tools' pictures have room for about eight letters.
tool-settlement-short = Settle
tool-card-short = Card
tool-card = Development card
tool-sail = Move a ship
tool-sail-short = Move
ace = Ace
number = Number { $number }
keep-kind = Keep { $resource }
name-kind = Name { $resource }
piles-given-up = Given up
piles-to-choose = Tap to choose
stays-last = Stays: a building's last number
stays-own-first = Stays: your own numbers go first
stays-alike = Stays: no three alike
stays-red = Stays: no 6 or 8 side by side

## The tools of Cities & Knights

tool-knight = Knight
tool-wall = Wall
tool-improve = Improve
order-activate = Activate
order-promote = Promote
order-move = Move
order-chase = Chase
red-die = Red { $face }
yellow-die = Yellow { $face }
take-of = Take { $resource }, of { $count }

## The auction

# These follow a name, and the two sides of a trade follow them.
offers = offers
offers-you = offers you
to-reader = to { $name }:
position-empty = empty
position = Position { $number }: { $who }
position-bribed = Position { $number }: { $who }, with { $bribes }
bribe-with = Bribe with { $resource }

## Composing a trade

have = have { $count }
terms-give = Give { $resource }: { $count }
terms-get = Get { $resource }: { $count }
terms-less = Less { $resource }
means = You have { $count } { $resource }. The bank takes { $rate } for 1.
clear = Clear
last-offer = Last offer

## An offer on the table. A line follows a name.

# A button for $name, whose $verb is accept, decline, counter or change.
answering = { $name }: { $verb }
offer-is-open = The offer is open. Name your terms with Counter.
change = Change
decline = Decline
accept = Accept
line-accepts = accepts
line-declines = declines
line-holds = holds { $cards }

## The seats

seat-hidden = { $count } hidden
seat-near-the-win = close to winning
seat-at-risk = over the hand limit
seat-race = { $race } { $count }
seat-defence = defence { $count }
seat-played = { $card } played
knights-played = Knights played
soldiers-played = Soldiers played
route-length = Route length
road-length = Road length
pieces-left = { $piece } pieces left

## The dice

dice = Dice: { $first } and { $second }
dice-card = Card played: { $card }
die-ship = ship
dice-three = Dice: yellow { $yellow }, red { $red } and { $event }
dice-and-card = Dice: card { $card }, red { $red } and { $event }

## The open row

open-row-label = The open row, front first

## The dock

dock = Your move

## Ways out

front-page = Front page
review = Review

## The prompt

why = Why?
more = More

## The cover

no-cards-yet = No cards yet

## The results

unit-points = { $count ->
    [one] point
   *[other] points
}

## Your hand

hand = Your hand

## Positions

bribe = Bribe
positions = Positions in the turn order

## The two sides of a trade

you-give = You give
you-get = You get
they-give = Gives
they-get = Gets
open-side = not named

## Offers from bots

mute-offers = No more offers from bots

## Orders

orders = Orders

## What the numbers on a seat are

knights-strength = Active knights' strength
numbers-played = Number cards played
resource-cards = Resource cards
players = Players

## Tips

tip = Tip
tip-more = Read more
tip-next = Next tip
next = Next
tips-end = No more tips

## Over the board

not-saved = Not being saved:
export = Export
corner-dots = Dots on corners
corner-dots-note = Each place to settle shows how often it pays.
board = Board. The menu has it in words.

## The bots

stand-in = The bots cannot be reached, so a simpler player stands in. Reloading may help.
hint-button = Hint

## The seed

fingerprint = The dice's fingerprint
seed = Their seed

## The game

no-rematch = There can be no rematch: { $why }.
supplies = Supplies
