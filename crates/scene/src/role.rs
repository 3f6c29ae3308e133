//! What an item is, as far as its colour goes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The background.
    Paper,
    /// Text, strong lines and the hole.
    Ink,
    /// Captions and ordinary edges.
    Muted,
    /// Faint lines, such as a grid.
    Line,
    /// A faint area behind things.
    Wash,
    /// Whatever has just changed, or is pointed at.
    Accent,
    AccentWash,
    /// Whatever breaks a rule.
    Alert,
    AlertWash,
    Bone,
    /// The pips and the edge of a bone, which stays light in a dark theme.
    Pip,
    /// The face of a borrowed bone.
    Extra,
    /// A strong colour that [`Role::Paper`] shows on. The first is blue and the second orange; they repeat.
    Series(u8),
    /// A soft colour that [`Role::Ink`] shows on; they repeat.
    Tile(u8),
}

impl Role {
    pub const SERIES: u8 = 8;
    pub const TILES: u8 = 6;

    /// The names of the custom properties, after `--triptych-`, in the order of [`Role::index`].
    pub const NAMES: [&str; 26] = [
        "paper",
        "ink",
        "muted",
        "line",
        "wash",
        "accent",
        "accent-wash",
        "alert",
        "alert-wash",
        "bone",
        "pip",
        "extra",
        "series-1",
        "series-2",
        "series-3",
        "series-4",
        "series-5",
        "series-6",
        "series-7",
        "series-8",
        "tile-1",
        "tile-2",
        "tile-3",
        "tile-4",
        "tile-5",
        "tile-6",
    ];

    pub fn index(self) -> usize {
        usize::from(match self {
            Role::Paper => 0,
            Role::Ink => 1,
            Role::Muted => 2,
            Role::Line => 3,
            Role::Wash => 4,
            Role::Accent => 5,
            Role::AccentWash => 6,
            Role::Alert => 7,
            Role::AlertWash => 8,
            Role::Bone => 9,
            Role::Pip => 10,
            Role::Extra => 11,
            Role::Series(number) => 12 + number % Role::SERIES,
            Role::Tile(number) => 12 + Role::SERIES + number % Role::TILES,
        })
    }
}
