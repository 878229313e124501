/// A value that can be saved: whole numbers, `f32`, `bool`, and arrays, tuples and options of
/// them. [`saved!`](crate::saved) adds your own structs and enums.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be saved",
    note = "wrap your own struct or enum in `saved! {{ ... }}`",
    note = "`usize` differs between platforms: save a `u32`"
)]
pub trait Saved: Sized {
    /// The bytes that every value takes.
    const SIZE: usize;

    /// Writes exactly [`SIZE`](Self::SIZE) bytes.
    fn write(&self, writer: &mut Writer<'_>);

    /// Reads them back, or gives `None` if they are no value of this type.
    fn read(reader: &mut Reader<'_>) -> Option<Self>;
}

/// Where a [`Saved`] value writes its bytes.
#[derive(Debug)]
pub struct Writer<'a> {
    rest: core::slice::IterMut<'a, u8>,
    changed: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(buffer: &'a mut [u8]) -> Self {
        Self {
            rest: buffer.iter_mut(),
            changed: false,
        }
    }

    /// Appends bytes.
    pub fn write(&mut self, bytes: &[u8]) {
        for (&new, old) in bytes.iter().zip(&mut self.rest) {
            self.changed |= core::mem::replace(old, new) != new;
        }
    }

    pub(super) fn changed(&self) -> bool {
        self.changed
    }
}

/// Where a [`Saved`] value reads its bytes.
#[derive(Debug)]
pub struct Reader<'a> {
    rest: core::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes.iter() }
    }

    /// The next bytes. Past the end they are zero, so a field that an older save lacks is too.
    pub fn read<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        for (byte, &stored) in bytes.iter_mut().zip(&mut self.rest) {
            *byte = stored;
        }
        bytes
    }
}

macro_rules! saved_numbers {
    ($($number:ty)*) => {$(
        impl Saved for $number {
            const SIZE: usize = size_of::<Self>();

            fn write(&self, writer: &mut Writer<'_>) {
                writer.write(&self.to_le_bytes());
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                Some(Self::from_le_bytes(reader.read()))
            }
        }
    )*};
}

saved_numbers!(u8 i8 u16 i16 u32 i32 u64 i64 f32);

macro_rules! saved_tuples {
    ($(($($field:tt $part:ident)*))*) => {$(
        impl<$($part: Saved),*> Saved for ($($part),*) {
            const SIZE: usize = 0 $(+ $part::SIZE)*;

            fn write(&self, writer: &mut Writer<'_>) {
                $(self.$field.write(writer);)*
            }

            fn read(reader: &mut Reader<'_>) -> Option<Self> {
                Some(($($part::read(reader)?),*))
            }
        }
    )*};
}

saved_tuples!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D));

impl Saved for bool {
    const SIZE: usize = 1;

    fn write(&self, writer: &mut Writer<'_>) {
        u8::from(*self).write(writer);
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        u8::read(reader)?.try_into().ok()
    }
}

impl<T: Saved> Saved for Option<T> {
    const SIZE: usize = 1 + T::SIZE;

    fn write(&self, writer: &mut Writer<'_>) {
        self.is_some().write(writer);
        match self {
            Some(value) => value.write(writer),
            None => (0..T::SIZE).for_each(|_| writer.write(&[0])),
        }
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        if bool::read(reader)? {
            return T::read(reader).map(Some);
        }
        (0..T::SIZE).for_each(|_| _ = reader.read::<1>());
        Some(None)
    }
}

impl<T: Saved, const N: usize> Saved for [T; N] {
    const SIZE: usize = N * T::SIZE;

    fn write(&self, writer: &mut Writer<'_>) {
        self.iter().for_each(|item| item.write(writer));
    }

    fn read(reader: &mut Reader<'_>) -> Option<Self> {
        let items: heapless::Vec<T, N> = (0..N).map(|_| T::read(reader)).collect::<Option<_>>()?;
        items.into_array().ok()
    }
}

/// Defines structs, and enums without fields, that can be saved.
///
/// Fields and variants are saved by position, so add new ones at the end: an older save reads
/// them as zero, `false`, `None` or the first variant. For any other change, raise
/// [`Config::save_version`](crate::Config::save_version).
///
/// ```
/// # use n3310_core::{Phone, saved};
/// saved! {
///     #[derive(Default)]
///     struct Progress {
///         best: u32,
///         stars: [u8; 20],
///     }
/// }
///
/// fn setup(phone: &mut Phone) -> Progress {
///     phone.load().unwrap_or_default()
/// }
/// ```
#[macro_export]
macro_rules! saved {
    () => {};
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $type:ty),+ $(,)?
        }
        $($rest:tt)*
    ) => {
        $(#[$attribute])*
        $visibility struct $name {
            $($(#[$field_attribute])* $field_visibility $field: $type),+
        }

        impl $crate::save::Saved for $name {
            const SIZE: usize = 0 $(+ <$type as $crate::save::Saved>::SIZE)+;

            fn write(&self, writer: &mut $crate::save::Writer<'_>) {
                $($crate::save::Saved::write(&self.$field, writer);)+
            }

            fn read(reader: &mut $crate::save::Reader<'_>) -> ::core::option::Option<Self> {
                Some(Self { $($field: $crate::save::Saved::read(reader)?),+ })
            }
        }

        $crate::saved!($($rest)*);
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident),+ $(,)?
        }
        $($rest:tt)*
    ) => {
        $(#[$attribute])*
        #[repr(u8)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant),+
        }

        impl $crate::save::Saved for $name {
            const SIZE: usize = 1;

            fn write(&self, writer: &mut $crate::save::Writer<'_>) {
                writer.write(&[match self { $(Self::$variant => Self::$variant as u8),+ }]);
            }

            fn read(reader: &mut $crate::save::Reader<'_>) -> ::core::option::Option<Self> {
                let [position] = reader.read();
                [$(Self::$variant),+].into_iter().nth(position.into())
            }
        }

        $crate::saved!($($rest)*);
    };
}
