//! The Rust types that TypeScript sees. `xtask` writes them, and all that they refer to, to `www/generated/types.ts`.

use ts_rs::TypeVisitor;

pub fn visit(types: &mut impl TypeVisitor) {
    types.visit::<triptych_core::ErrorCode>();
    types.visit::<triptych_core::Progress>();
    types.visit::<triptych_core::dominoes::DominoEvidence>();
    types.visit::<triptych_core::dominoes::DominoStep>();
    types.visit::<triptych_core::trominoes::Board>();
    types.visit::<triptych_core::trominoes::TrominoEvidence>();
    types.visit::<triptych_core::trominoes::TrominoStep>();
    types.visit::<triptych_play::Check>();
    types.visit::<triptych_play::Command>();
    types.visit::<triptych_play::AccessibleTarget>();
    types.visit::<triptych_play::SessionEvent>();
    types.visit::<triptych_play::puzzle::Item>();
    types.visit::<triptych_play::View>();
    types.visit::<triptych_play::NarratedReason<ts_rs::Dummy>>();
    types.visit::<triptych_play::NarratedStep<ts_rs::Dummy>>();
    types.visit::<triptych_play::trips::TripQuestion>();
    crate::trips::visit_types(types);
}
