//! The Rust types that TypeScript sees. `xtask` writes them, and all that they refer to, to `www/generated/types.ts`.

use ts_rs::TypeVisitor;

pub fn visit(types: &mut impl TypeVisitor) {
    types.visit::<triptych_core::ErrorCode>();
    types.visit::<triptych_core::Progress>();
    types.visit::<triptych_core::dominoes::DominoEvidence>();
    types.visit::<triptych_core::dominoes::DominoStep>();
    types.visit::<triptych_core::trominoes::Board>();
    types.visit::<triptych_core::trominoes::TrominoStep>();
    types.visit::<triptych_play::Check>();
    types.visit::<triptych_play::Mirrored>();
    types.visit::<triptych_play::View>();
    types.visit::<triptych_play::Reasoned<ts_rs::Dummy>>();
    types.visit::<triptych_play::Told<ts_rs::Dummy>>();
    types.visit::<triptych_play::trips::TripQuestion>();
    crate::trips::visit_types(types);
}
