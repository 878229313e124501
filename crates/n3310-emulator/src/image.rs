use crate::{Error, Result};
use object::{
    Endianness, Object, ObjectSection, ObjectSymbol, SymbolKind,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};
use std::{fs, ops::Range, path::Path};

/// A linked program for a Cortex-M chip, read from its ELF file.
#[derive(Clone, Debug)]
pub struct Image {
    segments: Vec<Segment>,
    sections: Vec<(String, Range<u32>)>,
    symbols: Vec<Symbol>,
}

/// A run of bytes to be stored in flash.
#[derive(Clone, Debug)]
pub struct Segment {
    /// Where the first byte is stored.
    pub address: u32,
    /// The contents.
    pub bytes: Vec<u8>,
}

/// A named function, static or linker symbol.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// Its exported name, or else its Rust path.
    pub name: String,
    /// Where it starts.
    pub address: u32,
    /// How many bytes it takes.
    pub size: u32,
    /// Whether it is code.
    pub is_function: bool,
}

impl Image {
    /// Reads an ELF file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = fs::read(path).map_err(Error::file(path))?;
        let refuse = |reason: String| Error::NotFirmware {
            path: path.to_owned(),
            reason,
        };
        let elf = ElfFile32::parse(&*bytes).map_err(|error| refuse(error.to_string()))?;
        let image = Self {
            segments: segments(&elf),
            sections: sections(&elf),
            symbols: symbols(&elf),
        };
        match image.section(".vector_table") {
            Some(_) => Ok(image),
            None => Err(refuse(
                "it has no vector table, so it was linked without its linker script".into(),
            )),
        }
    }

    /// What goes into flash, in order of address.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The addresses that a section takes while the program runs.
    pub fn section(&self, name: &str) -> Option<Range<u32>> {
        let (_, range) = self.sections.iter().find(|(known, _)| known == name)?;
        Some(range.clone())
    }

    /// Looks up a symbol by its exported name or its Rust path.
    pub fn symbol(&self, name: &str) -> Result<&Symbol> {
        let found = self.symbols.iter().find(|symbol| symbol.name == name);
        found.ok_or_else(|| Error::NoSymbol(name.to_owned()))
    }

    /// The function whose code includes `address`.
    pub fn function_at(&self, address: u32) -> Option<&Symbol> {
        self.symbols
            .iter()
            .find(|symbol| symbol.is_function && address.wrapping_sub(symbol.address) < symbol.size)
    }
}

fn segments(elf: &ElfFile32<Endianness>) -> Vec<Segment> {
    let endian = elf.endian();
    let mut segments: Vec<Segment> = (elf.elf_program_headers().iter())
        .filter(|header| header.p_type(endian) == PT_LOAD && header.p_filesz(endian) > 0)
        .filter_map(|header| {
            Some(Segment {
                address: header.p_paddr(endian),
                bytes: header.data(endian, elf.data()).ok()?.to_vec(),
            })
        })
        .collect();
    segments.sort_by_key(|segment| segment.address);
    segments
}

fn sections(elf: &ElfFile32<Endianness>) -> Vec<(String, Range<u32>)> {
    elf.sections()
        .filter_map(|section| {
            let start = section.address() as u32;
            let end = start.saturating_add(section.size() as u32);
            Some((section.name().ok()?.to_owned(), start..end))
        })
        .collect()
}

fn symbols(elf: &ElfFile32<Endianness>) -> Vec<Symbol> {
    elf.symbols()
        .filter_map(|symbol| {
            let is_function = symbol.kind() == SymbolKind::Text;
            Some(Symbol {
                name: format!("{:#}", rustc_demangle::demangle(symbol.name().ok()?)),
                // The lowest bit of a function's address only marks it as Thumb code.
                address: symbol.address() as u32 & !u32::from(is_function),
                size: symbol.size() as u32,
                is_function,
            })
        })
        .collect()
}
