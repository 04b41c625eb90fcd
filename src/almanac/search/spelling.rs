//! From text to the words that are compared, by a language's `search.txt`.

#[derive(Default)]
pub(crate) struct Spelling {
    /// What is read in place of a letter, such as one with an accent.
    letters: Vec<(char, String)>,
    /// Of each list in turn, the first that fits is taken off a word.
    endings: Vec<Vec<String>>,
    /// Words that say nothing of what is sought.
    small: Vec<String>,
    /// Our words and those that players use for them, as they are written.
    pub(super) synonyms: Vec<String>,
    /// The stem of each synonym, with that of our word.
    senses: Vec<(String, String)>,
}

impl Spelling {
    pub(crate) fn read(text: &str) -> Self {
        let lines = |kind: &'static str| text.lines().filter_map(move |line| line.strip_prefix(kind));
        let pairs = lines("letters:").flat_map(str::split_whitespace).filter_map(|pair| pair.split_once('='));
        let letters =
            pairs.filter_map(|(letter, read)| Some((letter.chars().next()?, read.to_owned()))).collect();
        let mut spelling = Self { letters, ..Self::default() };
        spelling.endings = lines("endings:").map(|line| spelling.words(line)).collect();
        spelling.small = lines("small:").flat_map(|line| spelling.words(line)).collect();
        for line in lines("same:") {
            let words = spelling.words(line);
            for word in &words {
                spelling.senses.push((spelling.stem(word), spelling.stem(&words[0])));
            }
            spelling.synonyms.extend(words);
        }
        spelling
    }

    /// In lower case and without accents, whether those are part of a letter or follow it.
    pub(crate) fn plain(&self, text: &str) -> String {
        let mut plain = String::new();
        for letter in text.to_lowercase().chars().filter(|letter| !matches!(letter, '\u{300}'..='\u{36f}')) {
            match self.letters.iter().find(|(listed, _)| *listed == letter) {
                Some((_, read)) => plain += read,
                None => plain.push(letter),
            }
        }
        plain
    }

    /// Plain words, without punctuation. A rate such as 3:1 is one word.
    pub(super) fn words(&self, text: &str) -> Vec<String> {
        let text = self.plain(text);
        let parts = text.split(|letter: char| !letter.is_alphanumeric() && letter != ':');
        parts.map(|word| word.trim_matches(':')).filter(|word| !word.is_empty()).map(String::from).collect()
    }

    pub(super) fn is_small(&self, word: &str) -> bool {
        self.small.iter().any(|small| small == word)
    }

    /// What a word shares with its other forms: "trade", "trades", "traded" and "trading" all give "trad".
    pub(super) fn stem(&self, word: &str) -> String {
        const SHORTEST: usize = 3;
        let mut stem = word;
        for endings in &self.endings {
            let mut rests = endings.iter().filter_map(|ending| stem.strip_suffix(ending.as_str()));
            stem = rests.find(|rest| rest.len() >= SHORTEST).unwrap_or(stem);
        }
        let mut stem = stem.to_owned();
        match stem.as_bytes() {
            [_, _, .., one, other] if one == other && other.is_ascii_alphabetic() => _ = stem.pop(),
            [_, _, .., b'y'] => stem.replace_range(stem.len() - 1.., "i"),
            _ => {}
        }
        stem
    }

    /// What a word shares with its synonyms too.
    pub(super) fn sense(&self, word: &str) -> String {
        let stem = self.stem(word);
        self.senses.iter().find(|(theirs, _)| *theirs == stem).map_or(stem, |(_, ours)| ours.clone())
    }
}
