//! From an entry's Markdown to HTML and figures.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, html};

use super::figure::Figure;

/// Makes a figure from the text of its block.
pub type FigureReader<'a> = dyn FnMut(&str) -> Result<Figure, String> + 'a;

pub enum Block {
    Html(String),
    Figure(Box<Figure>),
}

pub fn blocks(markdown: &str, figure: &mut FigureReader<'_>) -> Result<Vec<Block>, String> {
    let (mut blocks, mut prose) = (Vec::new(), Vec::new());
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let mut depth = 0;
    while let Some(event) = events.next() {
        if matches!(&event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "figure")
        {
            if depth > 0 {
                return Err("a figure cannot stand inside a list or a ruling".into());
            }
            let mut text = String::new();
            // This takes the block's end too.
            while let Some(Event::Text(part)) = events.next() {
                text.push_str(&part);
            }
            blocks.extend(render(std::mem::take(&mut prose))?);
            blocks.push(Block::Figure(Box::new(figure(&text)?)));
            continue;
        }
        check(&event)?;
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        prose.push(event);
    }
    blocks.extend(render(prose)?);
    Ok(blocks)
}

fn check(event: &Event<'_>) -> Result<(), String> {
    match event {
        Event::Html(html) | Event::InlineHtml(html) => Err(format!("raw HTML is not allowed: {html}")),
        Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => {
            Err("only `figure` blocks may illustrate".into())
        }
        Event::Start(Tag::Heading { level, .. }) if *level < HeadingLevel::H3 => {
            Err("headings inside an entry start at ###".into())
        }
        Event::Start(Tag::Link { dest_url, .. }) if !dest_url.starts_with('#') => {
            Err(format!("a link goes to #slug, not to {dest_url}"))
        }
        _ => Ok(()),
    }
}

fn render(prose: Vec<Event<'_>>) -> Result<Option<Block>, String> {
    let events = prose.into_iter().map(|event| match event {
        Event::SoftBreak => Event::Text(" ".into()),
        event => event,
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    let text = text.replace('\n', "");
    let mut parts = text.split("<blockquote><p>");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for ruling in parts {
        let (opening, rest) = ruling.split_once(':').ok_or("a quotation must begin like \"Our ruling:\"")?;
        text += &format!("<blockquote class=\"ruling\"><p><strong>{opening}:</strong>{rest}");
    }
    Ok((!text.is_empty()).then_some(Block::Html(text)))
}
