//! Custom properties.

use super::element::Element;
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::map::{Properties, Value};

/// Running totals that keep a small file from growing without bound, as it could by having many
/// objects inherit from one large template.
#[derive(Default)]
pub(super) struct Budget {
    items: usize,
    text_bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, items: usize, text_bytes: usize) -> Result<()> {
        limits::MAP_ITEMS.add(&mut self.items, items)?;
        limits::ROM_BYTES.add(&mut self.text_bytes, text_bytes)
    }

    pub fn copy(&mut self, properties: &Properties) -> Result<Properties> {
        for (name, value) in properties {
            self.spend(1, name.len() + value.text_bytes())?;
        }
        Ok(properties.clone())
    }

    /// An element's own properties, over those that it inherits.
    pub fn properties(&mut self, element: &Element, inherited: &Properties) -> Result<Properties> {
        let mut properties = self.copy(inherited)?;
        self.gather(element, "", &mut properties)?;
        Ok(properties)
    }

    fn gather(
        &mut self,
        element: &Element,
        prefix: &str,
        properties: &mut Properties,
    ) -> Result<()> {
        for property in element
            .children("properties")
            .flat_map(|list| list.children("property"))
        {
            let name = format!("{prefix}{}", property.attribute("name").unwrap_or_default());
            let text = property.attribute("value").unwrap_or(&property.text);
            self.spend(1, name.len() + text.len())?;
            match property.attribute("type").unwrap_or_default() {
                "class" => self.gather(property, &format!("{name}."), properties)?,
                kind => {
                    let value = value(kind, text).map_err(|error| property.locate(error))?;
                    properties.insert(name, value);
                }
            }
        }
        Ok(())
    }
}

fn value(kind: &str, text: &str) -> Result<Value> {
    let value = match kind {
        "bool" => text.parse().ok().map(Value::Bool),
        "int" | "object" => text.parse().ok().map(Value::Int),
        "float" => text
            .parse()
            .ok()
            .filter(|number: &f32| number.is_finite())
            .map(Value::Float),
        _ => Some(Value::Text(text.to_owned())),
    };
    value.ok_or_else(|| {
        Error::new(
            format!("{} is not a valid {kind}", quoted(text)),
            "correct the property in Tiled",
        )
    })
}

/// Tiled 1.9 alone calls this attribute `class`.
pub(super) fn class_of(element: &Element) -> Option<&str> {
    ["type", "class"]
        .into_iter()
        .filter_map(|name| element.attribute(name))
        .find(|class| !class.is_empty())
}
