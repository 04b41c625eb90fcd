## The review

review-all-match = All { $outcomes } rolls and draws are the ones that the seed deals.
review-later-ones-match = The { $outcomes } rolls and draws since the seed took over are its own. The first { $count } { $count ->
        [one] move
       *[other] moves
    } cannot be checked.
review-differs = Move { $number } is “{ $written }”, but the seed deals “{ $dealt }”.
review-no-seed = This game was played without a seed, so its dice cannot be checked.
review-checking-the-dice = Checking the dice
review-seed-later = The seed is shown, and every roll is checked against it, once the game is over.
review-what-this-proves = What this proves
review-share-later = A game can be shared once it is over.
review-share-this-game = Share this game
review-export-as-a-file = Export as a file
review-start = Start
review-start-and-finds = Start and finds
review-production = Production
review-the-aqueduct = The Aqueduct
review-trades = Trades
review-the-bank = The bank
review-cards-played = Cards played
review-theft = Theft
review-discards = Discards
review-spent = Spent
review-knights = Knights
review-improvements = Improvements
review-in = in
review-out = out
review-in-hand = In hand
review-blocked-by-the-robber = Blocked by the robber
review-where-the-cards-went = Where the cards went
review-as-expected = { $name } got as many cards as expected.
review-more = { $name } got { $count } more { $count ->
        [one] card
       *[other] cards
    } than expected, which is ordinary.
review-fewer = { $name } got { $count } fewer { $count ->
        [one] card
       *[other] cards
    } than expected, which is ordinary.
review-lucky = { $name } got { $count } more { $count ->
        [one] card
       *[other] cards
    } than expected: 1 game in { $rarity } is that lucky.
review-unlucky = { $name } got { $count } fewer { $count ->
        [one] card
       *[other] cards
    } than expected: 1 game in { $rarity } is that unlucky.
review-no-luck-steady = This game has no dice, so production holds no luck: every building earns its average.
review-no-luck-cards = This game has no dice, so production holds no luck: the players choose the numbers.
review-received = { $count } from the dice, against { $expected } on average.
review-cards-above-or-below = Cards above or below average
review-rolls-note = Each bar is how often a total came up, and its line is the average for so many rolls.
review-total = Total
review-rolled = Rolled
review-expected = Expected
review-replay = Replay
review-charts = Charts
review-skill = Skill
review-findings = Findings
review-part-of-the-review = Part of the review
review-no-such-game = This browser has no such game. To pass a finished game on, use the link under Share.
review-nothing-to-review = Nothing to review
review-the-end = The end
review-points = Points
review-points-on-the-table = Points on the table
review-before-the-first-move = Before the first move.
review-the-turn-passes = The turn passes.
review-previous-move = Previous move
review-move = Move
review-position = { $position } of { $last }. { $moment }
review-next-move = Next move
review-level = { $track } { $level }
review-play-on-from-here = Play on from here, as a new game
review-public-only = Until this game is over, only what is public is shown, and it cannot be played on from here.
review-keys = Keys: the left and right arrows step by a move, Page Up and Page Down by a turn, and Home and End go to the ends.
review-second-try = Second try
review-retry = { $moment }: find a better move. One move is judged.
review-back-to-the-review = Back to the review
review-gold-rings-the-better = Gold rings the better move.
review-red-rings-the-worse = Red rings the worse move.
review-chances = { $slip ->
    [yes] Chance of winning: { $made }, against { $other } after the better choice.
   *[no] Chance of winning: { $made }, against { $other } otherwise.
}
review-better-than = The other choice: { $other }.
review-agreed = Agree to give { $name } { $give } for { $take }
review-declining = Decline the trade
review-good-move = Good move
review-slip = Slip
review-mistake = Mistake
review-blunder = Blunder
review-better = Better: { $best }.
review-try-again = Try again
review-show-me = Show me
review-chance-of-winning = Chance of winning
review-no-decisions = This seat had no choice that mattered.
review-decisions-note = The hard bot judges each move from only what its player could know, and as if the rest of that turn or set-up were played well. Accuracy is how near a seat's choices came to the bot's own, from 0 to 100%.
review-decisions-later = This goes by what is public. Decisions are judged once the game is over.
review-no-bots = The bots could not be reached.
review-stopped = Stopped.
review-studying = The hard bot is going through the game…
review-moves-looked-at = Moves looked at
review-go-on = Go on
review-thinking = Thinking…
review-same-move = That is the move that was played. Try another.
review-not-judged = The bots could not judge that move.
review-well-found = Well found! That is as good as the best: { $chance }.
review-not-yet = Not yet: that leaves { $chance }, and the best move { $best }.
review-autoplay = Play the moves
review-pause = Pause
review-moves = Moves
review-hands = Hands
review-kinds-of-card = Kinds of card
review-which-way = Which cards are counted
review-every-way = All that came and went
review-unseen-kind = Unseen

## The verdict

review-verdict = Verdict
review-still-on = This game is still on. Its verdict comes once it is over.
review-deadlock = Nobody could score any more, so the game went to { $names } on points.
review-won-with = { $name } won on turn { $turn } with { count-points }: { $sources }.
review-the-rest = { $duel ->
    [yes] the rival
   *[no] the average rival
}
review-edge-buildings = Production made the difference: { $name }'s buildings were worth { count-cards } more than { review-the-rest }'s, luck aside.
review-edge-dice = The dice made the difference: luck alone paid { $name } { count-cards } more than { review-the-rest }.
review-edge-robber = The robber made the difference: after thefts, blocks and discards, { $name } was { count-cards } better off than { review-the-rest }.
review-edge-cards = Playing cards made the difference: they left { $name } { count-cards } better off than { review-the-rest }.
review-edge-trading = Thrift made the difference: trades with players and the bank cost { $name } { count-cards } less than { review-the-rest }.
review-edge-none = { $name } had no real lead in cards from any source, and won by how they were spent.
review-play-better = { $name } also played best, with an accuracy of { $own }% to { $rival }'s { $best }%.
review-play-alike = { $name } and { $rival } played about equally well, with accuracies of { $own }% and { $best }%.
review-play-worse = Yet { $rival } played better, with an accuracy of { $best }% to { $name }'s { $own }%.
review-stalled = { $name } scored nothing.
review-turning-points = Turning points
review-turning-point = { $moment }: { $name } goes from { $before } to { $after }.
review-marks = How well each played
review-accuracy-of = Accuracy { $accuracy }%
review-see-decisions = See the biggest decisions
review-opening = Opening
review-opening-grade = Opening { $grade }
review-grade = { $grade ->
        [A] It was as good as any, or nearly.
    [B] It was sound, with a little to gain.
    [C] It was fair, but there was better to be had.
    [D] It was weak, and gave away a point or more.
   *[E] It was poor, and gave away two points or more.
}
review-placement = { $number ->
    [1] First corner
   *[other] Second corner
}
review-placed = { $rank ->
    [1] The { $place } was the best.
    [2] The { $place } was second best.
    [3] The { $place } was third best.
   *[other] The { $place } was not among the best three.
}
review-best-corner = The best was the { $place }.
review-corners-key = The best are numbered on the board, and the one chosen is ringed.

## What the better of two choices has over the other

merit-choice = { $choice ->
    [better] A better move
    [declining] Declining
   *[made] It
}
merit-wins = { merit-choice } wins the game this turn.
merit-award = { merit-choice } opens the way to the { $award } this turn.
merit-scores = { merit-choice } can score { $count } more { $count ->
        [one] point
       *[other] points
    } this turn.
merit-yields = { merit-choice } leads to buildings that yield { $count } more { $count ->
        [one] card
       *[other] cards
    } in 36 rolls.
merit-starts-richer = { merit-choice } should end the set-up with buildings that yield { $count } more { $count ->
        [one] card
       *[other] cards
    } in 36 rolls.
merit-supplies = { merit-choice } leads to more { $resource }.
merit-trades-cheaper = { merit-choice } leads to better rates at the bank.
merit-unblocks = { merit-choice } keeps the robber off this seat's best hexes.
merit-room = { merit-choice } leaves better corners within reach.
merit-route = { merit-choice } does more in the race for the { $award }.
merit-cards = { merit-choice } comes out ahead in development cards and knights.
merit-spares-hand = { merit-choice } leaves a hand that is safe from a 7.
merit-keeps-cards = { merit-choice } ends the turn with { $count } more { $count ->
        [one] card
       *[other] cards
    } in hand.
merit-starts-with = { merit-choice } starts the game with { $count } more { $count ->
        [one] card
       *[other] cards
    }.
merit-suits-hand = { merit-choice } leaves cards that are of more use.
merit-new-land = { merit-choice } gets nearer to new land.
merit-improves = { merit-choice } gets further in { $track }.
merit-defends = { merit-choice } stands better against the barbarians.
merit-progress = { merit-choice } keeps a progress card for a better moment.
merit-sets-back = { merit-choice } does more to hold { $name } back.
merit-overall = { merit-choice } is ahead by a little of everything.
