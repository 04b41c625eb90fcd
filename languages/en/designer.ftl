## The board designer

designer-even-share = { $count } { $count ->
        [one] hex
       *[other] hexes
    }; an even share is { $share }.
designer-balance-note = The board shows each corner's dots. Each percentage is the share of random boards that this one beats.
designer-dots-per-resource = Dots per resource
designer-fairness-by-seat = Fairness by seat
designer-fairness-note = Each seat's starting dots: from its pieces if the board has them, or else if everyone takes the best corner left, in this order. The best seat leads the worst by { $count } { $count ->
        [one] dot
       *[other] dots
    }.
designer-balance-credit = These are CIBI-style measures, after the Catan Island Balance Index of Board Game Analysis.
designer-empty-place-at = empty place at { $at }
designer-is-outer = { $place } is an outer island
designer-is-locked = { $place } is locked
designer-play = Play
designer-who-plays = Who plays
designer-rescued = Your earlier design is under Saved, as { $name }.
designer-verdict = More balanced than { $share }% of boards.
designer-verdict-with-notes = More balanced than { $share }% of boards. { $count } { $count ->
        [one] note
       *[other] notes
    } in Edit.
designer-shuffle = Shuffle
designer-edit = Edit
designer-balance = Balance
designer-saved = Saved
designer-redo = Redo
designer-tools = Tools
designer-this-board-cannot-be = This board cannot be shown
designer-lay-out-sheet-and-pictures = Lay-out sheet and pictures
designer-open-in-the-table = Open in the table companion
designer-no-companion = The table companion cannot use this board. { $why }
designer-numbered = { $terrain } { $number }
designer-outer-hex = outer { $terrain }
designer-gap = (gap)
designer-straight-below = straight below
designer-steps-left = { $steps } left
designer-steps-right = { $steps } right
designer-row-further-down = { $hexes } (starts { $shift }, { $rows } rows down)
designer-row = { $hexes } (starts { $shift })
designer-starting-piece = { $name }: settlement at the { $settlement }; road on the { $road }
designer-harbour-at = { $harbour }: { $place }

designer-the-board = The board
designer-back-to-the-designer = Back to the designer
designer-lay-out-sheet = Lay-out sheet
designer-no-picture = This browser could not make the picture.
designer-tiles = Tiles
designer-rows-from-the-top = Rows, from the top
designer-harbours = Harbours
designer-open-it-on-a-phone = Open it on a phone
designer-starting-pieces = Starting pieces
designer-name-first = Give the design a name first.
designer-saved-over = Saved: { $name }. The old one is under Recently deleted.
designer-saved-as = Saved: { $name }
designer-not-stored = Kept only until this page closes: { $why }.
designer-unreadable = That design cannot be read by this version of Skerry. It is kept.
designer-delete-named = Delete { $name }
designer-name-of-the-design = Name of the design
designer-a-name-for-this-design = A name for this design
designer-replace = Replace
designer-save = Save
designer-saved-designs = Saved designs
designer-saved-note = Saved designs are on offer in New game and in the table companion.
designer-a-shuffle-must-also = A shuffle must also have
designer-no-equal-neighbours = No equal neighbours
designer-no-terrain-clusters = No terrain clusters
designer-the-desert-in-the-middle = The desert in the middle
designer-no-red-neighbours = No red neighbours
designer-dot-cap = A cap on a corner's dots
designer-most-dots = Most dots
designer-at-any-one-corner = At any one corner.
designer-numbers = Numbers
designer-spiral-numbers = Classic numbers
designer-random-numbers = Random numbers
designer-shuffle-all = Shuffle all
designer-terrain = Terrain
designer-shuffle-terrain = Shuffle terrain
designer-shuffle-numbers = Shuffle numbers
designer-shuffle-harbours = Shuffle harbours
designer-shuffle-note = A shuffle keeps this board's shape and tiles. A seed or a layout starts a new one.
designer-the-best-balance = The best balance
designer-seed = Seed
designer-seed-any-text = Seed: any text
designer-use-seed = Use seed
designer-layout = Layout
designer-greater = Greater
designer-tokens = Tokens
designer-ordinary-tokens = Ordinary tokens
designer-beginner-note = A printed board is fixed. Shuffle it to set conditions for its tiles.
designer-swap = Swap
designer-number = Number
designer-harbour = Harbour
designer-pieces = Pieces
designer-outer = Outer
designer-lock = Lock
designer-brush-swap-harbours = Tap two sides of the coast to swap or move a harbour.
designer-brush-swap = Tap two hexes to swap them.
designer-brush-terrain = Tap a hex to paint it, or a ring to add one, then give it a number. The largest boards have no room for rings.
designer-brush-no-terrain = Tap a hex to remove it.
designer-brush-number = Tap a hex to set or clear its number.
designer-brush-harbour = Tap a side of the coast to set or remove its harbour.
designer-brush-piece = Tap a corner for a starting settlement. Tap it again to turn its road.
designer-brush-no-piece = Tap a settlement to remove it.
designer-brush-outer = Tap land to make it an outer island, numbered when it is reached. Any such island brings Greater Catan's ships, cities and 18 points.
designer-brush-lock = Tap hexes to keep them where they are when you shuffle.
designer-swap-hexes = Swap hexes
designer-hexes = Hexes
designer-swap-terrain = Swap terrain
designer-swap-numbers = Swap numbers
designer-swap-harbours = Swap harbours
designer-token = Number { $number }
designer-unlock-all = Unlock all
designer-clear-all = Clear all
designer-brush = Brush
designer-pieces-removed = The starting pieces are off: they suited the old board.
designer-pieces-kept = Your starting pieces have stayed where they were.

## The measures of balance

measure-ResourceSpread = Resources spread out
measure-ResourceClusters = Mixed terrain
measure-DotsPerResource = Fair odds for each resource
measure-NumberClusters = Mixed numbers
measure-DotSpread = Good numbers spread out
measure-Harbours = Even harbours
aim-ResourceSpread = Aim: each resource is found on every side of the island.
aim-ResourceClusters = Aim: few hexes lie beside another of the same resource.
aim-DotsPerResource = Aim: no resource gets all the likely numbers, or all the rare ones.
aim-NumberClusters = Aim: few numbers lie beside the same number.
aim-DotSpread = Aim: no half of the island produces much more than the other.
aim-Harbours = Aim: no harbour has much richer land than the rest.
