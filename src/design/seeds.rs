//! New seeds that can be said across a table.

/// Each list has 64 words, so a byte picks among them evenly.
const WORDS: [&str; 3] = [
    "amber bold brave breezy bright brisk busy calm cheery clever cold cosy crisp dusty eager early \
     fancy fast fine foggy fond fresh frosty gentle giant glad golden grand green happy hardy hazy \
     hidden humble icy jolly keen kind lazy little lively lofty lucky mellow merry mighty misty noble \
     odd proud quick quiet rapid rosy royal rusty salty sandy shy silver snowy sunny swift windy",
    "badger bat beaver beetle bison camel cat clam cod crab crane crow dog dolphin donkey dove \
     duck eagle eel elk falcon ferret finch fox frog goat goose gull hawk hen heron lamb \
     lark lion lizard lobster magpie mole moth mouse newt otter owl ox oyster panda pig pony \
     puffin rabbit raven robin salmon seal shark shrimp snail squid swan tiger toad trout walrus wolf",
    "acre arch bank barn bay bluff bridge brook camp canal cape castle cave cliff coast cove \
     crag dam dell delta dock dune farm ferry field ford forest fort garden gate glade glen \
     grove haven heath hill hut inlet island lagoon lake lane ledge marsh meadow mill nest oasis \
     orchard path point pond pool port reef ridge river rock shore spring stone tower trail valley",
];

/// A seed such as `misty-otter-cove`, from random bytes.
pub fn new_seed(random: [u8; 3]) -> String {
    let word = |list: usize| WORDS[list].split(' ').nth(usize::from(random[list] % 64)).unwrap_or_default();
    format!("{}-{}-{}", word(0), word(1), word(2))
}
