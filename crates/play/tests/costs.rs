//! Work grows in line with the length of a game. It is counted in allocations, since every move makes some.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

use triptych_english::english;
use triptych_play::{Kind, Session, Settings};

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "it only passes each call on to the system's allocator")]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Ordering::Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn finding_an_early_mistake_takes_linear_work() {
    for (kind, puzzle, mistake, idling) in [
        (Kind::Trips, [("people", "a,b,c"), ("pairs", "0112")], "a0;a1", ";a2;b2"),
        (Kind::Dominoes, [("bones", "1-2 2-3"), ("shape", "row")], "right 1-2;right 2-5", ";left 0-1;take left"),
        (Kind::Trominoes, [("n", "2"), ("hole", "0,1")], "put 3,3 nw;put 1,0 se", ";take 3,3;put 3,3 nw"),
    ] {
        let [short, long] = [100, 1000].map(|rounds| {
            let fields = puzzle.iter().fold(Settings::default(), |fields, (name, value)| fields.with(name, value));
            let fields = fields.with("moves", &format!("{mistake}{}", idling.repeat(rounds)));
            let mut session = Session::open(&Session::fresh_state(kind, fields), str::to_owned, english).unwrap();
            let before = ALLOCATIONS.load(Ordering::Relaxed);
            session.ask_hint(1).unwrap();
            while !session.advance(20_000) {}
            let message = english(&session.hint().unwrap().message);
            assert!(message.contains("The mistake was move 2:"), "{message}");
            ALLOCATIONS.load(Ordering::Relaxed) - before
        });
        assert!(long < 12 * short, "{}: {short}, and {long} for ten times the moves", kind.name());
    }
}
