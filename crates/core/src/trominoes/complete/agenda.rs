//! The order in which the search takes up squares.

/// Squares by urgency. One that took part in a dead end moves to the front, so that a knot is worked on first.
pub struct Agenda {
    /// The most urgent is last. An entry is stale once its square has moved on.
    entries: Vec<u32>,
    places: Vec<u32>,
    /// Every square from this place on is covered.
    open: usize,
}

impl Agenda {
    /// `order` holds each of the squares from 0 up once, the most urgent last.
    pub fn new(order: Vec<u32>) -> Self {
        let mut places = vec![0; order.len()];
        (0..).zip(&order).for_each(|(place, &square)| places[square as usize] = place);
        Agenda { open: order.len(), entries: order, places }
    }

    /// The most urgent square that is not covered.
    pub fn next(&mut self, covered: &[bool]) -> Option<u32> {
        while let Some(place) = self.open.checked_sub(1) {
            let square = self.entries[place];
            if self.places[square as usize] as usize == place && !covered[square as usize] {
                return Some(square);
            }
            self.open = place;
        }
        None
    }

    /// Notes that a square is empty again.
    pub fn reopen(&mut self, square: u32) {
        if let Some(&place) = self.places.get(square as usize) {
            self.open = self.open.max(place as usize + 1);
        }
    }

    pub fn promote(&mut self, square: u32) {
        let Some(place) = self.places.get_mut(square as usize) else { return };
        *place = self.entries.len() as u32;
        self.entries.push(square);
        self.open = self.entries.len();
        if self.entries.len() > 2 * self.places.len() {
            let fresh = (0..).zip(&self.entries).filter(|&(place, &square)| self.places[square as usize] == place);
            *self = Agenda::new(fresh.map(|(_, &square)| square).collect());
        }
    }
}
