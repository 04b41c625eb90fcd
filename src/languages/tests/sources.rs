//! The reader of the almanac's Markdown, on good sources and bad.

use skerry_languages::almanac::{Block, Source, rule_ids};

const HEADER: &str = "# Road\nalso: street, lane\nrules: B9-11 CC2\nsummary: A way.\n\n";

#[test]
fn a_source_becomes_html_around_its_figures() {
    let text =
        "A [city](#city)\nand more.\n\n```figure\ncaption Look.\nallow red end\n```\n\n> Our ruling: so.";
    let source = Source::read("road", &format!("{HEADER}{text}")).unwrap();
    assert_eq!(source.also, ["street", "lane"]);
    assert_eq!(source.rules, ["B9", "B10", "B11", "CC2"]);
    let [Block::Html(before), Block::Figure(figure), Block::Html(after)] = &source.body[..] else {
        panic!("there should be three blocks");
    };
    assert_eq!(before, r##"<p>A <a href="#city">city</a> and more.</p>"##);
    assert_eq!(figure.claims, ["allow red end"]);
    assert_eq!(after, r#"<blockquote class="ruling"><p><strong>Our ruling:</strong> so.</p></blockquote>"#);
}

#[test]
fn a_bad_source_names_its_fault() {
    let fault = |text: &str| Source::read("road", text).err().unwrap_or_default();
    for (body, cause) in [
        ("<div>block</div>", "raw HTML"),
        ("some <b>inline</b> text", "raw HTML"),
        ("## Too high", "start at ###"),
        ("[away](elsewhere.html)", "#slug"),
        ("![picture](#road)", "only `figure`"),
        ("> A saying.", "Our ruling:"),
        ("```figure\ncaption Unchecked.\n```", "a claim"),
        ("```figure\ncaption Odd.\nhex 0,0\n```", "`hex 0,0`"),
        ("```figure\ncaption Odd.\nred knight 0,0:N basic awake\n```", "basic awake`"),
        ("- ```figure\n  caption Nested.\n  ```", "inside a list"),
    ] {
        assert!(fault(&format!("{HEADER}{body}")).contains(cause), "{body}");
    }
    assert!(fault("# Road\nsummary: A way.").contains("also:"));
    for bad in ["B11-9", "9", "B", "CKa", "CK44c-a", "CK44ab", "CK44-45a"] {
        assert!(fault(&HEADER.replace("B9-11", bad)).contains(&format!("`{bad}`")), "{bad}");
    }
}

#[test]
fn the_parts_of_a_rule_have_letters() {
    assert_eq!(rule_ids("CK44 CK44j CK45a-c").unwrap(), ["CK44", "CK44j", "CK45a", "CK45b", "CK45c"]);
}

#[test]
fn a_translation_has_the_original_s_rules_and_figures() {
    let original =
        || Source::read("road", &format!("{HEADER}```figure\ncaption Look.\nallow red end\n```")).unwrap();
    let translate =
        |body: &str| original().translated(&format!("# Straße\nalso:\nsummary: Ein Weg.\n\n{body}"));
    let figure = "```figure\ncaption Schau.\n```\n";
    let source = translate(figure).unwrap();
    let [Block::Figure(drawn)] = &source.body[..] else { panic!("there should be one figure") };
    assert_eq!(
        (source.rules.len(), &drawn.packed()[0], &drawn.claims[0][..]),
        (4, &"Schau.".into(), "allow red end")
    );
    for (body, cause) in
        [("", "fewer"), (&figure.repeat(2), "more"), (&figure.replace(".", ".\nallow red end"), "only")]
    {
        assert!(translate(body).err().unwrap().contains(cause), "{body}");
    }
}
