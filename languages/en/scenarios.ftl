## Scenarios and Harbourmaster: their names

map-new-shores = Heading for New Shores
map-four-islands = The Four Islands
map-fog-islands = The Fog Islands
map-desert = Through the Desert
map-new-world = New World
game-on-map = { $game }: { $map }
award-harbourmaster = Harbourmaster
island-bonus = Island bonus
harbour-points = Harbour points
count-island-points = { count-points } from islands
count-terrain = { $terrain } × { $count }
option-bonus = island bonuses
option-fog = fog
place-fog = fog at { $at }
under-the-fog = Still under the fog

## In play

event-found = { $who } found { $terrain } { $number } in the fog.
event-found-barren = { $who } found only { $terrain } in the fog.
event-reward = { $who } got { $cards } for the find.
event-landed = { $who } earned an island bonus of { count-points }.
preview-bonus = Bonus +{ $count }.
preview-harbour-points = + { $count } harbour { $count ->
    [one] point
   *[other] points
}
preview-home = (your home)
preview-fog = It lifts the fog.
target-with-gain = { $place }. { $gain }
words-regions = Islands
words-home-of = home of { $names }
words-bonus-of = bonus earned by { $names }
words-bonus-for = a bonus of { count-points } waits for { $names }
reason-bonus = Your first settlement there earns a bonus of { count-points }.
reason-harbourmaster = It takes the Harbourmaster.
reason-lifts-fog = It lifts the fog, which may hide land and a card for you.
reason-nears-fog = It heads for the fog.
reason-nears-bonus = It heads for an island with a bonus of { count-points }.

## Choosing one

maps-legend = Seafarers
maps-none = No scenario
maps-about-none = The classic island, or a board of your own.
maps-about-new-shores = Sail from a big island to small ones with gold: 2 points for each.
maps-about-four-islands = Start on any island, and earn 2 points for each other one.
maps-about-fog-islands = Your ships lift the fog, and find new land.
maps-about-desert = Cross the sand or the sea: 2 points for each new land.
maps-about-new-world = New islands every game: 1 point for each that you reach.
maps-games = A scenario goes with any game but the Simple game and Greater Catan.
maps-six-islands = With five or six players there are six islands.
maps-knights-warning = The publisher advises against Cities & Knights on this map: the barbarians weigh more here.
maps-printed = Printed
maps-printed-note = The map as the rulebook has it. Best for a first game.
maps-shuffled-note = The same coasts, with land, numbers and harbours shuffled.
maps-new-world-note = Land, sea, numbers and harbours are all dealt at random.
maps-harbourmaster-note = 2 points for the most buildings on harbours, where a city counts twice. The usual target rises by 1.

## Designing one

chart-tab = Scenario
chart-gallery = Start from a scenario
chart-regions = Regions
chart-start = Start
chart-fog = Fog
chart-figures = Figures
chart-region = Region { $letter }
chart-new-region = New region
chart-no-region = No region
chart-by-island = One for each island
chart-brush-region = Tap land to put it in this region. Regions may not touch, so first paint more islands under Edit.
chart-brush-no-region = Tap land to take it out of its region, as a desert that divides two.
chart-brush-start = Tap a region to let the players start there, or to stop them. Starts have a green letter.
chart-brush-fog = Tap a hex to hide it: its tile joins the stacks, which are shuffled in play. Tap fog to take a tile back out.
chart-brush-figures = Tap land to start the robber there, or sea for the pirate. Tap again to start it off the board.
chart-in-region = { $place }, region { $letter }
chart-in-start = { $place }, starting region { $letter }
chart-bonus-note = For a first settlement in a region where you did not start.
chart-stacks = The fog's stacks
chart-stacks-note = { $tiles } of { $hexes } tiles, and { $numbers } of { $wanted } numbers. Tap one below to take it out, or add more.
chart-stack-has = In the stacks
chart-stack-add = Add to the stacks
chart-take-out = Take out { $thing }
chart-put-in = Add { $thing }
chart-clear = Make it a plain board
chart-sheet-heading = Scenario
chart-sheet-bonus = A first settlement in another region earns { count-points }.
chart-sheet-region = Region { $letter }: { $count } { $count ->
    [one] hex
   *[other] hexes
}, from { $place }
chart-sheet-start = { $region } (a start)
chart-sheet-stacks = Face down for the fog: { $terrain }; and the numbers { $numbers }
chart-companion-no-fog = It cannot follow the fog, so choose no board there, and count the dots.
