//! A plan as a table for a spreadsheet.

use triptych_core::trips::Roster;
use triptych_core::trips::repair::Plan;

use super::{Seat, wording};

/// A row for each person, trip by trip.
pub fn table(roster: &Roster, plan: &Plan) -> String {
    let mut text = format!("{}\r\n", wording::CSV_HEADING);
    for (seat, people) in (0..).map(Seat::Trip).zip(&plan.trips).chain([(Seat::Home, &plan.home)]) {
        let title = wording::seat_title(seat, plan.trips.len());
        for &person in people {
            text.extend([&cell(roster.name(person)), ",", &title, "\r\n"]);
        }
    }
    text
}

/// A spreadsheet would run a cell that starts like a formula, even in quotation marks. An apostrophe keeps it text.
fn cell(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if is_formula || name.starts_with(['\t', '\r', '\n']) { "'" } else { "" };
    if name.bytes().any(|byte| b",;\"\t\r\n".contains(&byte)) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::cell;

    #[test]
    fn formulas_stay_text_and_separators_stay_in_their_cell() {
        let cells = ["Zoë", "=1+1", " @x", "-2,3", "Lee, \"Al\"", "a;=b"].map(cell);
        assert_eq!(cells, ["Zoë", "'=1+1", "' @x", "\"'-2,3\"", "\"Lee, \"\"Al\"\"\"", "\"a;=b\""]);
    }
}
