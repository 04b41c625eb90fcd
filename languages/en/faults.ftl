## What the libraries find wrong, by their own names for it. A phrase follows a colon, or stands alone with a capital and
## a full stop added. $at is a place in the record's notation, such as 0,1:NE.

fault-unknown = something is wrong with it
fault-and-more = and { $count } more
beyond-reach = nobody can score more than { $most } points in this game{ $defender_aside ->
    [yes] , Defender points aside
   *[no] {""}
}

## A board

board-TooLarge = the board is too large: it has room for { $most } hexes, sea included, in a round shape, and fewer in a long or scattered one
board-NoLand = the board has no main island
board-FarAway = hex { $at } is too far from 0,0
board-RepeatedHex = hex { $at } is listed twice
board-BadNumber = hex { $at } has the number { $number }, and numbers run from 2 to 12
board-BarrenNumber = hex { $at } is { $terrain } and cannot have a number
board-OuterSea = hex { $at } is sea and cannot belong to an outer island
board-InlandHarbour = the harbour at { $at } is not on a coast
board-RepeatedHarbour = there are two harbours at { $at }
board-SettlementOffIsland = the starting settlement at { $at } is not on the main island
board-SettlementTooClose = the starting settlement at { $at } is too close to another
board-StrayRoad = the starting road at { $at } must lie on a free side of land at its settlement

## A game's rules

rules-Seats = a game needs 2 to 6 seats, each of a different colour
rules-NoTarget = the target must be at least 1 point
rules-Cities = each seat must own 1 to { $most } cities
rules-Turns = five or six seats play paired or with special building, and fewer take single turns
rules-BadBag = the bag may hold only numbers that can produce in this game
rules-SimpleAtSea = the simple game would end before anyone sailed, so it is not played on a Greater Catan map
rules-CardsWithPrintedPieces = Clay Crucible is not played with printed starting pieces, which suit only the printed numbers
rules-SteadyKnights = Cities & Knights needs dice or number cards, so it is not played with steady production
rules-GreaterNeedsItsMap = Greater Catan is played on its own maps
rules-GreaterNeedsFour = the Greater Catan maps are for 4 to 6 players
rules-DeadNumber = hex { $at } has the number { $number }, which never produces in this game
rules-PrintedPieces = { $name } must have two printed settlements on this board
rules-UnknownRulings = it follows edition { $number } of the rulings, which needs a newer version of Skerry
rules-SimpleScenario = the simple game would end before anyone sailed, so it is not played in a scenario
rules-GreaterScenario = a scenario has its own map, so it is not played as Greater Catan
rules-ScenarioNeedsShips = the scenarios of Seafarers are played with ships
rules-Target = the target is { $target }, but { $why }

## A scenario

scenario-TooLarge = the chart lists more hexes than a board can have
scenario-TooManyRegions = a chart may have { $most } regions
scenario-Bonus = the bonus may be at most { $most } points
scenario-RegionOffLand = hex { $at } of region { $letter } is not land on this board
scenario-RepeatedHex = hex { $at } is listed twice in the chart
scenario-RegionsMeet = regions { $one } and { $other } meet at { $at }, and no corner may touch two
scenario-NoStart = there is nowhere to start: no region is marked as a start
scenario-SmallStart = the start has room for { $room } settlements, and the players need { $wanted }
scenario-FogOffSea = hex { $at } is under fog, so the board must list it as sea
scenario-TerrainStack = the fog needs a tile for each of its hexes: { $hexes }, not { $tiles }
scenario-NumberStack = the fog needs a number for each tile that produces: { $wanted }, not { $numbers }
scenario-DeadNumber = the fog's stack has the number { $number }, which never produces in this game
scenario-FogBesideOuter = the fog at { $at } lies beside an outer island
scenario-HarbourInFog = the harbour at { $at } faces fog, which may turn out to be land
scenario-PieceInFog = the starting settlement at { $at }, or its road, touches fog
scenario-PieceOffStart = the starting settlement at { $at } is not in a region that is marked as a start
scenario-Robber = the robber cannot start at { $at }: it needs land
scenario-Pirate = the pirate cannot start at { $at }: it needs open sea

## A game's record. $detail quotes the notation, which is English.

record-Empty = the file is empty
record-TooLarge = the file is too large: a record may have { $size } MB
record-NotText = the file is not text in UTF-8 or UTF-16
record-CutOff = the file is cut off before its end
record-NotJson = the file is not valid JSON: { $detail }
record-NotARecord = this is not a game record: it has no "format" number
record-UnknownFormat = the record is in format { $number }, and this version of Skerry reads only format { $known }
record-BadField = a part of the record cannot be read: { $detail }
record-TooManyMoves = the record has too many moves: it may have { $most }
record-NameTooLong = a name is too long: it may have { $most } characters
record-Board = the board cannot be played: { $faults }
record-Rules = the rules cannot be played: { $faults }
record-Start = the start is not a possible position: { $detail }
record-Move = move { $number } ({ $written }): { $why }
record-refused = { $why } (rule { $rule })
record-unreadable-move = it cannot be read: { $detail }
