//! The colours of the roles on white paper.

use crate::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// The same as the light theme on the screen.
    Colour,
    Monochrome,
}

/// A colour and a grey for each of [`Role::NAMES`].
const COLOURS: [(u32, u8); Role::NAMES.len()] = [
    (0xffffff, 0xff),
    (0x1f242b, 0x00),
    (0x5d6672, 0x55),
    (0xd3d7dd, 0xbb),
    (0xf3f4f6, 0xf2),
    (0x0b7069, 0x00),
    (0xd9f0ec, 0xe2),
    (0xb8262b, 0x00),
    (0xfbe4e2, 0xd0),
    (0xfbf6e8, 0xff),
    (0x2b2924, 0x00),
    (0xcdece6, 0xe2),
    (0x2468b4, 0x22),
    (0xc85f0a, 0x77),
    (0x2c7d4b, 0x44),
    (0x8853b5, 0x66),
    (0xb83f78, 0x33),
    (0x85701a, 0x70),
    (0x197a8c, 0x55),
    (0x6b5a50, 0x11),
    (0x7fb0de, 0xc4),
    (0xf5d78e, 0xff),
    (0xe2917a, 0xe2),
    (0xa5d2b0, 0xd3),
    (0xbfa9dc, 0xb5),
    (0xc9ccd2, 0xf0),
];

impl Palette {
    /// `0xrrggbb` for the role with this [`Role::index`].
    pub fn rgb(self, index: usize) -> u32 {
        let (colour, grey) = COLOURS[index];
        match self {
            Palette::Colour => colour,
            Palette::Monochrome => u32::from(grey) * 0x01_01_01,
        }
    }

    /// As CSS writes it.
    pub fn css(self, index: usize) -> String {
        format!("#{:06x}", self.rgb(index))
    }
}
