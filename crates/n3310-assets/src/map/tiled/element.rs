//! A Tiled file as a tree of elements, named as in its XML format.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use super::json;
use crate::error::{Error, Result, quoted};
use crate::source;

/// Deeper than any real nesting of groups, and shallow enough for recursion.
const DEEPEST: usize = 64;
const MOST_NODES: u32 = 3 << 20;

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// Not known for JSON.
    pub line: Option<u32>,
}

impl Element {
    /// The root of a file, which must be a `root`: a map, a tileset or a template.
    pub fn parse(bytes: &[u8], root: &str) -> Result<Self> {
        let text = source::exact_text(bytes)?;
        let element = if text.trim_start().starts_with(['{', '[']) {
            json::parse(&text)?
        } else {
            Self::from_xml(&text)?
        };
        if element.name != root {
            let problem = format!(
                "this is not a Tiled {root}: it holds {}",
                quoted(&element.name)
            );
            return Err(Error::new(
                problem,
                format!("give a {root} saved by Tiled, as XML or JSON"),
            ));
        }
        Ok(element)
    }

    fn from_xml(text: &str) -> Result<Self> {
        // Old versions of Tiled wrote a DOCTYPE, but never entities, which could grow without bound.
        if text.contains("<!ENTITY") {
            return Err(Error::new(
                "XML entities are not supported",
                "save the file again from Tiled",
            ));
        }
        let options = ParsingOptions {
            allow_dtd: true,
            nodes_limit: MOST_NODES,
            ..ParsingOptions::default()
        };
        let markup = text.trim_start();
        let line = 1 + text[..text.len() - markup.len()].matches('\n').count() as u32;
        let document = Document::parse_with_options(markup, options)
            .map_err(|error| Error::damaged(format!("the XML is not valid: {error}")))?;
        Lines {
            text: markup,
            offset: 0,
            line,
        }
        .element(document.root_element(), 0)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn children<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            let problem = || format!("`{name}` cannot be {}", quoted(text));
            text.trim().parse().map_err(|_| {
                self.locate(Error::new(
                    problem(),
                    "correct it, or save the file again from Tiled",
                ))
            })
        };
        self.attribute(name).map(parse).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        let missing = || self.locate(Error::damaged(format!("the {} has no `{name}`", self.name)));
        self.number(name)?.ok_or_else(missing)
    }

    pub fn pixels(&self, name: &str, default: usize) -> Result<usize> {
        Ok(self.number::<u16>(name)?.map_or(default, usize::from))
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.attribute(name)
            .map(|text| !matches!(text, "0" | "false"))
    }

    /// The file that an attribute names, relative to the file that this element is in.
    pub fn path(&self, name: &str, file: &Path) -> Option<PathBuf> {
        let relative = self.attribute(name)?.replace('\\', "/");
        Some(file.parent()?.join(relative))
    }

    pub fn locate(&self, error: Error) -> Error {
        match (self.line, self.attribute("name")) {
            (Some(line), _) => error.at_line(line as usize),
            (None, Some(name)) => error.at(format_args!("{} {}", self.name, quoted(name))),
            (None, None) => error,
        }
    }
}

/// Counts lines while elements are visited in order.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl Lines<'_> {
    fn element(&mut self, node: Node<'_, '_>, depth: usize) -> Result<Element> {
        self.line += self.text[self.offset..node.range().start]
            .matches('\n')
            .count() as u32;
        self.offset = node.range().start;
        let line = self.line;
        if depth > DEEPEST {
            return Err(
                Error::damaged(format!("elements are nested more than {DEEPEST} deep"))
                    .at_line(line as usize),
            );
        }
        let children = node
            .children()
            .filter(Node::is_element)
            .map(|child| self.element(child, depth + 1));
        let mut attributes: Vec<_> = node
            .attributes()
            .map(|attribute| (attribute.name().to_owned(), attribute.value().to_owned()))
            .collect();
        attributes.shrink_to_fit();
        Ok(Element {
            name: node.tag_name().name().to_owned(),
            attributes,
            children: children.collect::<Result<_>>()?,
            text: node
                .children()
                .filter(Node::is_text)
                .filter_map(|text| text.text())
                .collect(),
            line: Some(line),
        })
    }
}
