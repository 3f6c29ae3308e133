//! How a text is to be read, or was read.

use serde::Serialize;
use triptych_core::{Error, Result, msg};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Pairs,
    Adjacency,
    Teams,
    Matrix,
    Counted,
    Dimacs,
    Dot,
    Json,
}

impl Format {
    /// Each under the name that options and attributes use.
    pub const ALL: [(&str, Format); 8] = [
        ("pairs", Format::Pairs),
        ("adjacency", Format::Adjacency),
        ("teams", Format::Teams),
        ("matrix", Format::Matrix),
        ("counted", Format::Counted),
        ("dimacs", Format::Dimacs),
        ("dot", Format::Dot),
        ("json", Format::Json),
    ];

    pub fn name(self) -> &'static str {
        Format::ALL[self as usize].0
    }
}

/// What a column of a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ColumnRole")]
pub enum Role {
    /// One name a cell. Several such columns are paired with each other.
    Person,
    /// Tells people with one name apart. Other cells may use it in place of the name.
    Id,
    FirstName,
    LastName,
    /// The teams of the row's people.
    Team,
    /// A list of people who are all in one team.
    Members,
    /// People to keep apart from the row's person.
    Apart,
    /// People to keep with the row's person.
    Together,
    /// Says whether the row's people are to be apart or together.
    Rule,
    /// As `Team`, but the same name in another column is another team.
    Round,
    /// The heading names a team or a person, and a mark joins the row to it.
    Mark,
    /// Everyone in the column is in one team.
    OneTeam,
    Ignore,
}

impl Role {
    pub const ALL: [(&str, Role); 13] = [
        ("person", Role::Person),
        ("id", Role::Id),
        ("first-name", Role::FirstName),
        ("last-name", Role::LastName),
        ("team", Role::Team),
        ("members", Role::Members),
        ("apart", Role::Apart),
        ("together", Role::Together),
        ("rule", Role::Rule),
        ("round", Role::Round),
        ("mark", Role::Mark),
        ("one-team", Role::OneTeam),
        ("ignore", Role::Ignore),
    ];

    pub fn name(self) -> &'static str {
        Role::ALL[self as usize].0
    }
}

/// How a text is read. Whatever is left out is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Reading {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Whether a table's first row is a heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// What stands between cells. " " is any run of spaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delimiter: Option<String>,
    /// The two columns that matter, from 0: person and person, or team and person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<[u32; 2]>,
    /// What each column holds, in place of `columns`. Columns past the last role are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roles: Option<Vec<Role>>,
    /// Takes names as they are written: `Amy` and `amy`, `2` and `2.0`, or `Ben` and a listed `Ben Clark` stay apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact_names: Option<bool>,
    /// An encoding label such as "windows-1250", for bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

impl Reading {
    pub fn of(format: Format) -> Self {
        Reading { format: Some(format), ..Reading::default() }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.exact_names == Some(true)
    }

    pub fn check(&self) -> Result<()> {
        #[cfg(feature = "files")]
        self.encoding.as_deref().map(crate::decode::encoding).transpose()?;
        let is_unusable = |mark: &str| mark.is_empty() || mark.contains(['"', '\r', '\n']);
        let has_roles = |format| matches!(format, Format::Pairs | Format::Adjacency | Format::Teams | Format::Matrix);
        let is_read = |role: &Role| !matches!(role, Role::Team | Role::Round | Role::Rule | Role::Ignore);
        Err(Error::invalid(match &self.roles {
            _ if self.delimiter.as_deref().is_some_and(is_unusable) => {
                msg!("roster-bad-delimiter")
            }
            _ if self.columns.is_some_and(|[a, b]| a == b) => {
                msg!("roster-same-columns")
            }
            Some(_) if self.columns.is_some() => msg!("roster-roles-and-columns"),
            Some(_) if !self.format.is_none_or(has_roles) => msg!("roster-roles-without-table"),
            Some(roles) if !roles.iter().any(is_read) => msg!("roster-no-people-column"),
            _ => return Ok(()),
        }))
    }
}
