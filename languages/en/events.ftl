## What happened. $who is the subject, and $you is `yes` when that is the reader.

you-as-subject = You
# What $victim, $rival, $loser, $guest and $giver are when they are the reader.
you-as-object = you
event-turn = { $name }'s turn.
event-partner = { $name } plays as the partner.
event-built = { $who } built a { $piece } on the { $place }.
event-sailed = { $who } moved a ship to the { $place }.
event-rolled = { $who } rolled { $number }.
event-shuffled = The dice deck was shuffled.
event-number = { $who } played the { $number }.
event-ace = { $who } played the Ace.
event-blocked = The robber blocked { $place }.
event-shortage = The bank ran short of { $resource }.
event-first-cards = { $who } began with { $cards }.
event-produced = { $who } got { $cards }.
event-gold = { $who } took { $cards } for a gold field.
event-aqueduct = { $who } took { $cards } by the Aqueduct.
event-bribes = { $who } collected { $cards } in bribes.
event-took = { $who } took { $cards } from the bank.
event-discarded = { $who } discarded { $cards }.
event-robber = { $who } moved the robber to { $place }.
event-pirate = { $who } moved the pirate to { $place }.
event-pirate-gone = { $who } sent the pirate off the map.
event-stole = { $who } stole 1 { $resource } from { $victim }.
event-stole-unseen = { $who } stole a card from { $victim }.
event-bought = { $who } bought a { $card } card.
event-bought-unseen = { $who } bought a development card.
event-revealed = A { $card } card joined the row.
event-played = { $who } played a { $card } card.
event-monopoly = { $who } took { $losses }.
event-monopoly-void = { $who } named { $resource }, and nobody had any.
monopoly-loss = { $count } { $resource } from { $victim }
event-traded = { $who } gave { $rival } { $gave } for { $took }.
event-bank = { $who } gave the bank { $gave } for { $took }.
event-chit = { $who } drew the { $number } for the new { $terrain }.
event-chit-moved = { $who } moved the { $number } from the main island's { $old } to the new { $terrain }.
event-award = { $who } took the { $award }.
event-award-taken = { $who } took the { $award } from { $loser }.
event-award-aside = The { $award } was set aside.
event-picked = { $who } picked a position.
event-picks = The picks: { $picks }.
auction-pick = { $name } on { $position }
event-shifted = { $who } moved to position { $position }.
event-bribed = { $who } put 1 { $resource } on position { $position }.
event-stayed = { $who } stayed.
event-resigned = { $who } resigned.
event-seated = The order of play is { $names }.
# $people is how many are named.
event-won = { $names } won the game.
event-deadlock = Nobody has gained a point for 100 rounds, so the game goes to { $names }.

## Cities & Knights

some-progress = a { $track } card
the-progress = the { $card } card
event-gate = The event was { $track }, with a red { $red }.
event-barbarians = The barbarians are { count-steps } away.
event-attack-won = The barbarians attacked, { $attack } against { $defence }, and won.
event-attack-lost = The barbarians attacked, { $attack } against { $defence }, and were driven off.
event-robber-arrived = The robber is now in play.
event-swapped = The numbers of { $one } and { $other } were swapped.
event-defended = { $who } earned a Defender point.
event-pillaged = { $who } lost a city.
event-drew = { $who } drew { $card }.
event-scrapped = { $who } gave up { $card }.
event-progress = { $who } played the { $card } card.
event-progress-on = { $who } played the { $card } card on { $victim }.
event-alchemist = { $who } played the { $card } card for { $red } and { $other }.
event-fleet = { $who } played the { $card } card for { $resource }.
event-walled = { $who } built a wall on the { $place }.
event-improved = { $who } built the { $building }, level { $level } of { $track }.
event-metropolis = { $who } took the { $track } metropolis.
event-metropolis-taken = { $who } took the { $track } metropolis from { $loser }.
event-recruited = { $who } placed a { $strength } knight on the { $place }.
event-activated = { $who } activated a knight.
event-promoted = { $who } promoted a knight to { $strength }.
event-marched = { $who } moved a knight to the { $place }.
event-displaced = { $who } drove off { $victim }'s knight.
event-displaced-yours = { $who } drove off your knight.
event-retreated = { $who } retreated to the { $place }.
event-dismissed = { $who } lost a { $strength } knight.
event-chased = { $who } gave chase with a knight.
event-removed = { $who } lost the { $piece } on the { $place }.
event-merchant = { $who } took the merchant to { $place }.
event-merchant-taken = { $who } took the merchant from { $loser } to { $place }.
event-harbour = { $who } asked { $guest } for a commodity.
event-harbour-void = { $who } found that { $guest } had no commodity.
event-passed = { $who } got { $cards } from { $giver }.
event-passed-unseen = { $who } got { count-cards } from { $giver }.
event-seized = { $who } took { $card } from { $victim }.

## Steady production, as it is said aloud

spoken-count = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
spoken-resource = { spoken-count } { $resource }
spoken-gold = { spoken-count } of your choice
call-turn = { $name } to play.
# The cards that a player is to take.
call-cards = { $name }, { $cards }.
call-nothing = No cards this turn.
