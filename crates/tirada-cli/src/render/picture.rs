//! A tree or a bracket as an SVG picture, with its panels side by side.

use std::fmt::Write;

use tirada_app::picture::{Look, Picture, TYPE_SIZE};

use super::plain;

const MARGIN: f32 = 16.0;

pub(super) fn draw(picture: &Picture) -> String {
    let (mut body, mut x) = (String::new(), MARGIN);
    for panel in &picture.panels {
        _ = writeln!(body, r#"<g transform="translate({x} {MARGIN})">"#);
        for stroke in &panel.strokes {
            let points: Vec<String> = stroke.points.iter().map(|(x, y)| format!("{x},{y}")).collect();
            let look = match stroke.look {
                Look::Marked => r#" stroke-width="2.2""#,
                Look::Struck => r#" stroke-dasharray="3 3""#,
                Look::Plain | Look::Faint => "",
            };
            _ = writeln!(
                body,
                r#"<polyline points="{}" fill="none" stroke="{}"{look}/>"#,
                points.join(" "),
                colour(stroke.look)
            );
        }
        for words in &panel.words {
            let look = match words.look {
                Look::Marked => r#" font-weight="bold""#,
                Look::Struck => r#" text-decoration="line-through""#,
                Look::Plain | Look::Faint => "",
            };
            let (y, text) = (words.y + 0.35 * TYPE_SIZE, escaped(&words.text));
            _ = writeln!(
                body,
                r#"<text x="{}" y="{y}" fill="{}"{look}>{text}</text>"#,
                words.x,
                colour(words.look)
            );
        }
        body += "</g>\n";
        x += panel.width + MARGIN;
    }
    let height = picture.panels.iter().map(|panel| panel.height).fold(0.0, f32::max) + 2.0 * MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{x}\" height=\"{height}\" viewBox=\"0 0 {x} {height}\" \
         font-family=\"sans-serif\" font-size=\"{TYPE_SIZE}\">\n<title>{}</title>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
        escaped(&picture.title)
    )
}

fn colour(look: Look) -> &'static str {
    match look {
        Look::Plain => "#282c34",
        Look::Faint | Look::Struck => "#6b7280",
        Look::Marked => "#0072b2",
    }
}

fn escaped(text: &str) -> String {
    plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
