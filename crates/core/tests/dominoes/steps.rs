use triptych_core::dominoes::*;
use triptych_core::{Rng, Verdict};

use crate::brute::*;

fn run(steps: &mut Steps) -> Vec<(DominoStep, Snapshot)> {
    let positions = 0..steps.len();
    let at = |position| {
        steps.seek(position);
        (steps.step(), steps.snapshot())
    };
    positions.map(at).collect()
}

#[test]
fn a_step_is_the_same_however_it_is_reached() {
    let mut rng = Rng::new(8);
    for _ in 0..300 {
        let rules = random_rules(&mut rng, 9);
        let mut steps = Steps::new(random_hand(&mut rng, rules));
        let run = run(&mut steps);
        assert!(matches!(steps.step(), DominoStep::Done { .. } | DominoStep::Impossible { .. }));
        let begins_phase = |&at: &u32| at == 0 || run[at as usize].0.phase() != run[at as usize - 1].0.phase();
        assert_eq!(steps.phase_starts(), (0..steps.len()).filter(begins_phase).collect::<Vec<_>>());
        for _ in 0..20 {
            let position = rng.below(steps.len() + 2);
            steps.seek(position);
            assert_eq!(steps.position(), position.min(steps.len() - 1));
            assert_eq!((steps.step(), steps.snapshot()), run[steps.position() as usize]);
        }
    }
}

#[test]
fn the_steps_alone_rebuild_the_solvers_chain() {
    let (mut rng, mut splices) = (Rng::new(9), 0);
    for _ in 0..300 {
        let rules = random_rules(&mut rng, 9);
        let hand = random_hand(&mut rng, rules);
        let solution = solve(&hand);
        let (mut chain, mut detour) = (Vec::new(), Vec::new());
        for (step, now) in run(&mut Steps::new(hand.clone())) {
            match step {
                DominoStep::Lay { index, bone, extra } => detour.push(Laid { bone, index, extra }),
                DominoStep::Stuck { .. } => chain.append(&mut detour),
                DominoStep::Splice { at, .. } => {
                    chain.splice(at as usize..at as usize, detour.drain(..));
                    splices += 1;
                }
                DominoStep::Done { fewest, .. } => {
                    let answer = solution.answer.clone().unwrap();
                    assert_eq!(
                        (&chain, &now.extras, fewest as usize),
                        (&answer.chain, &answer.extras, answer.extras.len())
                    );
                    assert_eq!(check_chain(&hand, &answer.bones()), Verdict::Correct);
                }
                DominoStep::Impossible { evidence } => assert_eq!(solution, Solution { evidence, answer: None }),
                _ => {}
            }
            assert_eq!((&now.chain, &now.detour), (&chain, &detour));
            let unused = now.used.iter().filter(|used| !**used).count();
            assert_eq!(now.used.len() - unused, chain.len() + detour.len());
            assert_eq!(now.unused.iter().sum::<u32>() as usize, 2 * unused);
        }
    }
    assert!(splices > 100);
}
