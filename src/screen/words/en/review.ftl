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
review-luck = Luck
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
review-set-up = Set-up
review-when = When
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
review-keys = Keys: ← and → step by a move, Page Up and Page Down by a turn, and Home and End go to the ends.
review-second-try = Second try
review-retry = { $moment }: find a better move. One move is judged.
review-back-to-the-review = Back to the review
review-red-rings-the-move = Red rings the move made.
review-gold-rings-the-better = Gold rings the better one.
review-move-made = { $moment }, the move made:
review-chances = Chance of winning after it: { $made }. After the best move: { $best }.
review-better = Better: { $best }.
review-try-again = Try again
review-show-me = Show me
review-chance-of-winning = Chance of winning
review-no-clear-mistakes = No clear mistakes.
review-costliest-decisions = Costliest decisions
review-decisions-note = The hard bot judges each move from only what its player could know. Any mistakes are ringed on the chart.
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
