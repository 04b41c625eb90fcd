## Hints

hint = Hint: { $deed }. { $reason }
hint-game-over = The game is over.
hint-not-your-move = A hint is for your own move.
hint-under-cover = Take the device first: a hint would give your cards away.
hint-during-offer = Settle the offer first.
hint-in-public = A hint could give your cards away.
hint-unreachable = The bots could not be reached, so there is no hint.
purchase-piece = a { $piece }
purchase-card = a development card
purchase-knight = a knight
purchase-activation = activating a knight
purchase-promotion = promoting a knight
purchase-wall = a city wall
purchase-level = a level of { $track }
some-harbour = a harbour
reason-blocks-leader = That hex blocks { $name }, who leads.
reason-blocks = Blocking { $name } there helps you most.
reason-blocks-dark-horse = That hex blocks { $name }, whose hidden cards may be points.
reason-robs = It takes a card from { $name }.
reason-displaces = It drives off a knight of { $name }.
reason-cannot-afford = You cannot afford anything, unless someone will trade.
reason-dice-first = A turn begins with the dice.
reason-only-move = There is nothing else to do.
reason-wins = It wins the game this turn.
reason-longest = It goes for the { $award }.
reason-army = It takes the Largest Army.
reason-best-yield = No other place yields more.
reason-new-resource = It brings { $resource }, which you do not yet produce.
reason-harbour = { $special ->
    [yes] It gains the { $harbour }.
   *[no] It gains a { $harbour }.
}
reason-best-fit = It is the best place on the whole, by a little of everything.
reason-scores = It is worth a point.
reason-brings-more = It brings more { $resource } than the next best place.
reason-leaves-room = It leaves you the best room to grow.
reason-denies = It keeps that place from { $name }.
reason-cuts-off = It cuts { $name } off from a good site.
reason-heads-for = It heads for the corner of { $assets }.
reason-new-land = It heads for new land.
reason-lengthens = { $ships ->
    [yes] It makes your longest route { $length } long.
   *[no] It makes your longest road { $length } long.
}
reason-ground = It gives you more room to build.
reason-pays-for = It pays for { $thing } this turn.
reason-saves-for = It saves for { $thing }.
reason-avoids-discard = It shrinks a hand that is over the limit.
reason-draws-card = A development card is the best use of these cards.
reason-frees-hex = It drives the robber off your { $terrain }.
reason-grows-army = It steals a card, and counts toward the Largest Army.
reason-poor-choice = It is the best of a poor choice.
reason-collects = It should bring you { $cards }.
reason-recovers-cards = It moves the robber, and your number cards come back.
reason-free-routes = The two pieces cost nothing.
reason-keeps-alchemist = The Alchemist is better kept for a later turn.
reason-rolls-first = Your development cards can wait until after the roll.
reason-nothing-better = Nothing else does better.
reason-saves-city = It helps to keep your cities from the barbarians.
reason-seeks-defender = It goes for the Defender point in the next attack.
reason-musters = It strengthens your knights for the attacks to come.
reason-metropolis = It wins the { $track } metropolis, worth 2 points.
reason-ability-science = The Aqueduct gives you a resource when a roll pays you nothing.
reason-ability-trade = The Merchant Guild trades your commodities at 2:1.
reason-ability-politics = The Fortress lets your knights become mighty.
reason-draws-more = It raises your chance of drawing { $track } cards.
reason-raises-limit = It lets you keep { $limit } cards through a 7.
reason-best-post = The knight is of most use there.
reason-chases = The chase may win you a card, and blocks a rival.
reason-loses-least = It is what you will miss least.
reason-gains-most = It is the most use to you.
reason-bribe = It may lure your rival away from the position that you share.
reason-shift = With its bribes, it is now the best position that you can have.
reason-stay = No other position is worth more, bribes included.
reason-position = It should give you the best pair of starting corners.
reason-worth-playing = The card is worth more played than kept.
purpose-alchemist = No other roll suits you as well.
purpose-inventor = The swap favours your hexes over your rivals'.
purpose-medicine = It builds a city for two cards less.
purpose-harbour = It turns spare resources into your rivals' commodities.
purpose-master-merchant = You pick two cards from a rival who is ahead.
purpose-merchant = The merchant is a point for as long as you keep it.
purpose-fleet = It trades these cards at 2:1 this turn.
purpose-deserter = A rival loses a knight, and you may gain one.
purpose-diplomat = Taking up that piece does most for your routes.
purpose-saboteur = Rivals with as many points as you lose half their cards.
purpose-spy = You take the best of a rival's progress cards.
purpose-wedding = Each rival who is ahead gives you two cards.

## The bots' characters, and what they say

bot-character = { $kind }. { $leaning }.
leaning-trade = Fond of a trade
leaning-routes = Fond of long roads
leaning-cities = Fond of cities
leaning-settlements = Fond of new settlements
leaning-thrift = Fond of saving up
leaning-knights = Fond of knights
remark-close-to-winning = “You're too close to winning.”
remark-far-ahead = “You look too far ahead.”
remark-owes-favours = “You've had enough favours.”
remark-asked-enough = “Enough offers for one turn.”
remark-helps-you-more = “That helps you more than me.”
remark-cannot-spare = “I can't spare that.”
remark-asks-too-much = “That's too much to ask.”
remark-wants-other = “I'd rather have this.”
remark-names-terms = “This would suit me.”
remark-nothing-suits = “I see no deal that suits me.”
deal-turned-down = { $name } to { $rival }: { $remark }

## The guided game

tips-off = The tips are off. The menu brings them back.
lesson-overview = Welcome! You are Blue. Hexes give cards, cards pay for buildings, and the first to 7 points wins.
lesson-setup-beginner = Each hex yields a resource. Tap a ringed settlement twice to take a card from each of its hexes.
lesson-turn = A turn begins with the dice. The more dots a number has, the more often it comes up.
lesson-seven = A 7! Anyone with more than 7 cards gives up half of them.
lesson-robber = Whoever rolls a 7 moves the robber and steals a card. Its hex pays nothing while it stands there.
lesson-production = Hexes with that number paid every settlement beside them, whoever rolled.
lesson-building-costs = The buttons under your hand show costs, and light up when you can build. Done? Tap End turn.
lesson-settlement = You can build a settlement! It is worth 1 point, and brings in more cards.
lesson-city = You can make a settlement a city: 2 points, and twice the cards.
lesson-road = You can build a road: tap a mark twice. New settlements go on your roads, two roads from any other.
lesson-trade-with-the-bank = The bank gives any card for four of a kind. Tap Trade, then Bank.
lesson-trade-with-players = Short of a card? Tap Trade, choose what you give and get, and make an offer.
lesson-harbour = The signs on the coast are harbours. Settle at one, and the bank takes 3 for 1, or 2 of the kind shown.
lesson-longest-road = The longest unbroken road of 5 or more is worth 2 points.
advice-advanced-game = Well played! Tap New game for the standard game, which adds development cards and goes to 10.
advice-setup-beginner = Tap one of your ringed settlements twice, to take its cards.
advice-turn = Roll the dice. Everyone may get cards.
advice-production = Watch the bots' rolls: your hexes pay on anyone's turn.
advice-trade-with-players = Trade only for what brings your next building nearer.
advice-trade-with-the-bank = Players may take any offer. The bank always trades, but wants several of one kind.
advice-seven = Give up the cards that you need least.
advice-robber = Block a rival's best hex: the one with the most dots.
advice-winning = You can build for a point. Tap a mark on the board twice.
advice-road = You can build a road toward a free corner with many dots, or save for a settlement.
advice-enough-for-the-bank = You have enough of one kind to trade with the bank.
advice-tactics = Trade for what you lack, or save your cards and end the turn. The bulb gives a hint.
