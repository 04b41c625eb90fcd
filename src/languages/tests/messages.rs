//! Every language has every message, with the same values.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use skerry_languages::{ORIGINAL, codes, messages};

struct Catalogue(BTreeMap<String, Message<String>>);

impl Catalogue {
    fn of(code: &str) -> Self {
        let mut all = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(messages(code).unwrap()).unwrap().body {
            if let Entry::Message(message) = entry {
                assert_eq!(all.insert(message.id.name.clone(), message), None, "{code} has it twice");
            }
        }
        Self(all)
    }

    /// The values that a message uses, itself or through others.
    fn values(&self, id: &str) -> BTreeSet<String> {
        self.in_pattern(self.0.get(id).and_then(|message| message.value.as_ref()).expect(id))
    }

    fn in_pattern(&self, pattern: &Pattern<String>) -> BTreeSet<String> {
        let of = |element: &PatternElement<String>| match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.in_inline(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => variants
                .iter()
                .flat_map(|it| self.in_pattern(&it.value))
                .chain(self.in_inline(selector))
                .collect(),
            PatternElement::TextElement { .. } => BTreeSet::new(),
        };
        pattern.elements.iter().flat_map(of).collect()
    }

    fn in_inline(&self, inline: &InlineExpression<String>) -> BTreeSet<String> {
        match inline {
            InlineExpression::VariableReference { id } => [id.name.clone()].into(),
            InlineExpression::MessageReference { id, .. } => self.values(&id.name),
            InlineExpression::FunctionReference { id, arguments } => {
                match (&id.name[..], &arguments.positional[..]) {
                    ("FORM", [word, InlineExpression::StringLiteral { value: form }]) => {
                        let mut forms = self.0.values().flat_map(|message| &message.attributes);
                        assert!(
                            forms.any(|attribute| attribute.id.name == *form),
                            "no word has the form {form}"
                        );
                        self.in_inline(word)
                    }
                    ("INITIAL", [word]) => self.in_inline(word),
                    _ => panic!("there is no such function: {inline:?}"),
                }
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
                BTreeSet::new()
            }
            _ => panic!("Skerry's messages have no {inline:?}"),
        }
    }

    /// What a message is given only for the grammar of other languages.
    fn extras(&self, id: &str) -> Vec<String> {
        let is_told_of_someone = id.starts_with("event-") && self.values(id).contains("who");
        let is_counted =
            self.0[id].comment.iter().flat_map(|it| &it.content).any(|line| line.contains("$people"));
        let extras = [("who", is_told_of_someone), ("you", is_told_of_someone), ("people", is_counted)];
        extras.into_iter().filter(|&(_, is_given)| is_given).map(|(name, _)| name.into()).collect()
    }
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let original = Catalogue::of(ORIGINAL);
    assert!(original.0.len() > 2000 && codes().unwrap().len() >= 4);
    for code in codes().unwrap() {
        let translation = Catalogue::of(&code);
        let strays =
            translation.0.keys().filter(|id| !id.starts_with("own-") && !original.0.contains_key(*id));
        assert_eq!(strays.collect::<Vec<_>>(), [""; 0], "{code}");
        for id in original.0.keys() {
            let [own, wanted] = [&translation, &original].map(|catalogue| {
                catalogue.values(id).into_iter().chain(original.extras(id)).collect::<BTreeSet<_>>()
            });
            assert_eq!(own, wanted, "{code}: {id}");
        }
    }
}

#[test]
fn what_is_shown_while_the_app_is_not_running_is_one_line_of_plain_text() {
    for code in codes().unwrap() {
        let catalogue = Catalogue::of(&code);
        let shell: Vec<_> = catalogue.0.iter().filter(|(id, _)| id.starts_with("shell-")).collect();
        assert!(!shell.is_empty());
        for (id, message) in shell {
            let elements = &message.value.as_ref().unwrap().elements[..];
            assert!(matches!(elements, [PatternElement::TextElement { .. }]), "{code}: {id}");
        }
    }
}
