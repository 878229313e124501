//! Values that a level's designer attached to things.

/// The custom properties of a map, a layer, a tile or an object. A member of a class property is
/// named like `drop.count`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Properties(&'static [(&'static str, Value)]);

/// The value of a custom property.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// A tick box.
    Bool(bool),
    /// A whole number, or the id of an object.
    Int(i32),
    /// A number with a fraction.
    Float(f32),
    /// A string, a colour or a file's name.
    Text(&'static str),
}

impl Properties {
    /// No properties.
    pub const NONE: Self = Self(&[]);

    /// These names and values.
    pub const fn new(entries: &'static [(&'static str, Value)]) -> Self {
        Self(entries)
    }

    /// All the names and values.
    pub const fn entries(self) -> &'static [(&'static str, Value)] {
        self.0
    }

    /// The value with a name.
    pub fn get(self, name: &str) -> Option<Value> {
        self.0
            .iter()
            .find(|entry| entry.0 == name)
            .map(|entry| entry.1)
    }

    /// Whether there is a tick box of that name, and it is ticked.
    pub fn flag(self, name: &str) -> bool {
        matches!(self.get(name), Some(Value::Bool(true)))
    }

    /// The whole number with a name.
    pub fn int(self, name: &str) -> Option<i32> {
        match self.get(name)? {
            Value::Int(number) => Some(number),
            _ => None,
        }
    }

    /// The number with a name, whole or not.
    pub fn float(self, name: &str) -> Option<f32> {
        match self.get(name)? {
            Value::Int(number) => Some(number as f32),
            Value::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The text with a name.
    pub fn text(self, name: &str) -> Option<&'static str> {
        match self.get(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }
}
