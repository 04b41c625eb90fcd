## The game as a whole

out-of-reach = The target is { $target }, but { $why }.

## What came of a command

undo-nothing = There is no move to undo.
undo-not-yours = The last move is not yours to undo.
outdated = The game moved on before that arrived.
undo-revealed = The last move revealed something, so it cannot be undone.
undone = Undone.
undone-what = Undone: { $what }
undone-end = The turn was ended.
offer-gone = That offer is no longer on the table.
not-a-move = That is not one of your moves.
went-on-elsewhere = This game went on in another tab. This is where it stands now.
deal-fell-through = No trade: one side does not hold those cards.
deal-with-another = { $name } chose to trade with { $rival }.
deal-with-nobody = { $name } will not trade on those terms.
have-too-few = { $count ->
    [0] You have no { $resource }.
   *[other] You have only { $count } { $resource }.
}
bank-one-kind-a-card = The bank takes one kind for each card that you get.
bank-would-take = The bank would take { $price }.
no-more-in-the-game = There is no more { $resource } in the game.
picked-enough = You have chosen { $count } already. Put one back first.
have-no-more = You have no more { $resource }.

## The board

thing-at = { $thing }: { $place }
target-knight = { $name }'s { $active ->
    [yes] active
   *[no] inactive
} { $strength } knight: { $place }
target-usual = { $place }, the usual pick
chit-stays = { $place } stays: { $why }

## Whose move it is

head-back = Back to { $name }
all-hidden = All cards are hidden until then.
head-pass = Pass to { $name }
head-shares = { $name } shares the win
head-outlasts = { $name } wins
deadlock = Nobody gained a point for 100 rounds, so the highest score wins.
head-wins = { $name } wins!
won-with = With { count-points }.
head-discarding = { $name } is discarding…
head-playing = { $name } is playing…
head-offer = { $name } would like to trade
offer-answer = Accept, decline, or name your own terms.
offer-no-takers = Nobody will trade on these terms.
offer-anyone = Anyone may answer. Hold an eye button to peek.
head-builders = Does { $name } or anyone else build?
builders-how = Ask in this order. Tap the first who builds; anyone before them passes.
# $ask is one of the messages that begin ask-.
head-ask = { $name }, { $ask }
# $name is a heading such as you-give.
said-side = { $name } { $cards }.
said-open-side = { $name }: not named.
said-hand = You hold { $cards }.
said-place = At the { $place }.
hold-nothing = { $who } You hold no cards
# $who is the reader's own name, drawn as a tag, and $cards are pictures.
hold = { $who } You hold { $cards }
cover-discard = { count-cards } must be discarded.
cover-next = Next: { $ask }.
cover-robber = The robber is waiting to be moved.
cover-picking = A place in the turn order is picked in secret.
cover-gold = A gold field has cards to be chosen.
cover-partner = The partner may build, buy and trade with the bank, or skip.

## What is asked. An ask follows a name and a comma.

how-card-first = Or play a development card first.
ask-roll = roll the dice
ask-number = play a number card
how-number = Touch a card to see what everyone would get.
ask-discard = discard { count-cards }
how-discard = Tap cards in your hand to give them up.
ask-take = take { count-cards }
how-plenty = Year of Plenty: any that the bank has, alike or not.
how-gold = A gold field pays whatever you choose.
ask-resource = name a resource
how-monopoly = Monopoly: everyone hands you all they have of it.
ask-steal = choose whom to rob
how-steal = Your soldier takes one card at random.
ask-buy = buy a development card?
ask-offer = name a trade
how-offer = Tap cards to add them. Then go to the bank, or ask the others.
ask-bank = trade with the bank
how-bank = Tap what you get, and what you give.
ask-terms = name your terms
how-terms = Tap cards to add them.
how-terms-shared = Hold the eye to see your own cards.
ask-deal = make the trade?
how-deal = Others may still answer.
ask-settlement = choose a settlement
how-city = It becomes a city, and yields two cards from each hex.
ask-piece = place your { $piece }
how-twice = Tap a marked place, then tap it again.
ask-ship = choose a ship to move
how-ship = The marked ships can sail.
ask-sail = sail your ship
ask-builder = build or buy
how-builder = No trading and no cards in this phase.
ask-partner = build as the partner
how-partner = You may trade with the bank, but not with players.
ask-act = trade and build
how-act = End your turn when you are done.
ask-closing = the bidding is closing
how-closing = Sharers must move to an empty position.
ask-stay = stay or move
how-stay = The auction ends when everyone stays.
ask-bribe = move or bribe
how-bribe = You share a position. A bribe from the bank may lure your rival away.
ask-position = pick your position
how-position = Position 1 places first and plays first.
ask-first-settlement = place a settlement
ask-first-city = place a city
how-pays = This one pays your first cards.
ask-second-settlement = place another settlement
ask-link = { $ships ->
    [yes] place a road or ship
   *[no] place a road
}
how-link = It starts at your new building.
ask-harvest = take your first cards
how-harvest-city = Tap one of your two settlements. It pays a card for each hex, and becomes a city.
how-harvest = Tap one of your two settlements for a card from each hex. The gold ring is the usual pick.
ask-free = { $ships ->
    [yes] place a free road or ship
   *[no] place a free road
}
how-free-first = Road Building: 1 of 2.
how-free-last = Road Building: 2 of 2.
ask-either = move robber or pirate
how-either = Tap land for the robber, or the sea for the pirate.
ask-robber = move the robber
how-robber = Tap a hex. It yields nothing while the robber is there.
ask-chit = number the new land
how-chit = The bag has { $count } { $count ->
    [one] number
   *[other] numbers
} left.
ask-blank = choose a hex to number
how-blank = Both new hexes get a number, one after the other.
ask-move-chit = choose a number to move
how-move-chit = The bag is empty. Tap a ringed number; a badge shows what protects each other one.
ask-place = choose a place

## What Cities & Knights asks

ask-red-die = choose the red die
ask-track = choose a track
ask-city = choose a city
ask-first-number = choose a number
ask-knight = choose a knight
ask-merchant = place the merchant
ask-remove = choose what to remove
ask-fleet = choose what to trade
ask-commodity = name a commodity
ask-rival = choose a rival
ask-pillage = give up a city
how-pillage = The barbarians won and you had the weakest defence, so a city becomes a settlement.
ask-deck = choose a deck
how-deck = You shared the best defence, which earns a progress card.
ask-scrap = give up a card
how-surplus = You may keep only four.
ask-aqueduct = take a resource
how-aqueduct = The roll gave you nothing, so your Aqueduct gives you one.
ask-march = move your knight
how-retreat = { $name } drove it off. It retreats along your roads.
how-chased-robber = Your knight has chased it off. Tap a hex.
ask-pirate = move the pirate
how-chased-pirate = Your knight has chased it off. Tap the sea.
ask-smith = promote another?
how-smith = The Smith promotes a second knight for free.
ask-give-commodity = give a commodity
how-give-commodity = { $name }'s Commercial Harbour gives you a resource for it.
how-dues = The lower row is { $name }'s hand. A third tap starts again.
ask-desert = give up a knight
how-desert = { $name } played the Deserter on you.
ask-enlist = place a knight?
how-enlist = It is free, for the one that deserted.
ask-relay = place the { $piece } anew?
how-relay = It is free, on any other side that you reach.
how-sabotage = { $name } played the Saboteur.
ask-spy = take a card?
how-spy = These are { $name }'s progress cards.
ask-give = give { count-cards }
how-wedding = Tap cards in your hand: they are your present for { $name }'s Wedding.
ask-wait = wait a moment
how-fifth-card = You hold five progress cards. Play one, or give one up, before you end your turn.
how-alchemist-first = Or play your Alchemist first.
how-knight = Tap one of yours to give it an order.
ask-recruit = place a knight
how-recruit = Tap an empty corner to recruit, or a knight to give it an order.
how-inactive = This { $strength } knight is inactive, so it does not defend.
how-roused = This { $strength } knight is active, and can act from your next turn.
how-active = This { $strength } knight is active. Acting makes it inactive.
ask-order = give an order
how-march = Along your roads, to an empty corner or onto a weaker rival.
how-wall = Each wall lets you keep 2 more cards on a 7.
ask-metropolis = place the metropolis
ask-second-number = choose another number
how-swap = The two change places.
ask-any-number = choose the number
ask-yellow-die = choose the yellow die
how-red-die = The red die shows { $red }.
how-harbour = Commercial Harbour: each gives a commodity for a resource of yours.
ask-harbour = choose what to give
how-guest = { $name } answers with a commodity, if they have one.
how-scrap = You may keep only four progress cards.

## What was missed

recap-income = On others' turns you got { $cards }.
recap-settlements = { $count ->
    [one] a settlement
   *[other] { $count } settlements
}
recap-cities = { $count ->
    [one] a city
   *[other] { $count } cities
}
recap-built = { $name } built { $built }.

## What a move would cost and bring. Cards, costs and yields are pictures.

preview-pay = Pay { $cost }
preview-any-card = a card drawn at random
preview-buy = Pay { $cost } for { $card }
preview-harvest = A card from each of { $yields }
preview-sail = Moving a ship is free, once a turn.
preview-chit = Takes { $lost } away from { $names }
preview-frame = Off the map, the pirate blocks and robs nobody.
preview-robber = Blocks { $lost } for { $names }
preview-more = More from { $yields }
preview-doubles = Doubles { $yields }
preview-yields = Yields { $yields }
# It follows "Pay" and the cost in pictures.
preview-route = for a { $piece }.
preview-free-route = This { $piece } is free.
# A hex that a corner would yield from, by its number.
yield = { $resource } on { $number }
preview-barren = Yields nothing
preview-harbour = + 3:1
preview-special-harbour = + 2:1 { $resource }
preview-pirate = No ship can be built or moved beside the pirate.
preview-no-loss = Nobody loses any yield here.
preview-no-gain = No more cards in the next { $count } turns
preview-gain = In { $count } turns: +{ $cards }
preview-share = { $name }: { $cards }.
preview-no-shares = Nobody would get anything.
preview-holding = { $name } ({ count-cards })
preview-no-discards = Nobody would discard.
# $people is how many are named.
preview-discards = { $names } would discard.
preview-ace-peaceful = Your number cards come back.
preview-ace = You move the robber, and your number cards come back.
preview-recruit = It starts inactive.
preview-wall = Keep { count-cards } on a 7.
preview-medicine = Pay { $cost } for a city.
preview-seven = A 7: nothing produces, and large hands are halved.
preview-no-income = The { $number } gives you no card.
preview-income = The { $number } gives you { $cards }
preview-robs-nobody = Robs nobody.
preview-robs = Robs { $names }.
preview-merchant = 1 point, and { $resource } trades at 2:1 with the bank.
preview-idle-merchant = 1 point, and nothing to trade.
preview-card = { $card }: { $text }
preview-pillage = You had the weakest defence, so it becomes a settlement and loses its wall.

## Other tabs

save-damaged = it is damaged
changed-elsewhere = This game has changed in another tab, and { $why }.
