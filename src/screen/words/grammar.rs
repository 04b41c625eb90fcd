//! The two functions that a translation may call, for cases, genders and elision. docs/languages.md shows their use.

use fluent_bundle::{FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern, PatternElement};

/// One attribute of a message that is a word.
struct Form {
    word: String,
    name: String,
    text: String,
}

fn plain_text(pattern: &Pattern<&str>) -> Option<String> {
    if let [PatternElement::TextElement { value }] = pattern.elements[..] { Some(value.into()) } else { None }
}

fn forms_in(resource: &FluentResource) -> Vec<Form> {
    let mut forms = Vec::new();
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        forms.extend(message.attributes.iter().filter_map(|attribute| {
            let (word, text) = (plain_text(message.value.as_ref()?)?, plain_text(&attribute.value)?);
            Some(Form { word, name: attribute.id.name.into(), text })
        }));
    }
    forms
}

pub(super) fn teach(bundle: &mut FluentBundle<FluentResource>, resource: &FluentResource) {
    let forms = forms_in(resource);
    _ = bundle.add_function("FORM", move |given, _| match given {
        [FluentValue::String(word), FluentValue::String(name)] => {
            let form = forms.iter().find(|form| form.word == *word && form.name == *name);
            form.map_or_else(|| given[0].clone(), |form| form.text.clone().into())
        }
        _ => given.first().cloned().unwrap_or(FluentValue::Error),
    });
    _ = bundle.add_function("INITIAL", |given, _| match given {
        [FluentValue::String(text)] => text.to_lowercase().chars().take(1).collect::<String>().into(),
        _ => FluentValue::None,
    });
}
