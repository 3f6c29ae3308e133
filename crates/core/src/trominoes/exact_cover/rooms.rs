//! A counting constraint, which clauses cannot express in a short form.
//!
//! A *room* is an open area that only narrow gaps join to the rest, and a *door* is a tile that lies partly in it.

use super::problem::{Problem, laid};
use crate::CollectVec;
use crate::sat::{Literal, Trail};

/// The tiles on a square that has nothing in the way.
const ALL_TILES: usize = 12;

/// Whole tiles fill a multiple of 3, so the tiles in a room's doors must take up the remainder of its size.
#[derive(Clone, Default)]
pub struct Room {
    size: u32,
    /// The tiles that lie partly in the room, each with the number of its squares that do.
    pub doors: Vec<(u32, u32)>,
}

impl Room {
    /// Once all the doors are assigned, and wrongly: a clause that says that one of them must change.
    pub fn violation(&self, trail: &Trail) -> Option<Vec<Literal>> {
        let mut left = self.size;
        for &(tile, squares) in &self.doors {
            if trail.is_true(laid(tile)) {
                left -= squares;
            } else if !trail.is_true(!laid(tile)) {
                return None;
            }
        }
        let opposite = |&(tile, _): &(u32, u32)| if trail.is_true(laid(tile)) { !laid(tile) } else { laid(tile) };
        (!left.is_multiple_of(3)).then(|| self.doors.iter().map(opposite).collect_vec())
    }
}

/// Each connected set of squares with nothing in their way starts a room, and the other squares join the nearest.
pub fn rooms(problem: &Problem, usable: &dyn Fn(u32) -> bool) -> Vec<Room> {
    let tiles_on = |square: u32| problem.tiles_on[square as usize].iter().copied().filter(|&tile| usable(tile));
    let is_open = |square: u32| tiles_on(square).count() == ALL_TILES;
    // Room 0 holds whatever is out of reach, and has no doors.
    let (mut room_of, mut reached, mut count) = (vec![0; problem.tiles_on.len()], Vec::new(), 0);
    let in_the_open =
        |tile: u32| problem.squares_of[tile as usize].iter().filter(|&&square| is_open(square)).count() == 3;
    problem.regions(&|tile| usable(tile) && in_the_open(tile), &mut |region| {
        if region.len() > 1 {
            count += 1;
            region.iter().for_each(|&square| room_of[square as usize] = count);
            reached.extend_from_slice(region);
        }
    });
    let mut next = 0;
    while let Some(&square) = reached.get(next) {
        for other in tiles_on(square).flat_map(|tile| problem.squares_of[tile as usize]) {
            if room_of[other as usize] == 0 {
                room_of[other as usize] = room_of[square as usize];
                reached.push(other);
            }
        }
        next += 1;
    }
    let mut rooms = vec![Room::default(); count + 1];
    room_of.iter().for_each(|&room| rooms[room].size += 1);
    for (tile, squares) in (0..).zip(&problem.squares_of).filter(|&(tile, _)| usable(tile)) {
        let within = squares.map(|square| room_of[square as usize]);
        for (at, &room) in within.iter().enumerate() {
            let squares = within.iter().filter(|&&other| other == room).count() as u32;
            if squares < 3 && !within[..at].contains(&room) {
                rooms[room].doors.push((tile, squares));
            }
        }
    }
    // A room with squares that need not be covered demands nothing.
    room_of[problem.required as usize..].iter().for_each(|&room| rooms[room].doors.clear());
    rooms.retain(|room| !room.doors.is_empty());
    rooms
}
