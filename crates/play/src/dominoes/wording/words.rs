//! What the sentences call things: dominoes and values, or edges and named vertices where only the graph is shown.

use triptych_core::dominoes::{Bone, Rules, Shape, Supply};
use triptych_core::{Argument, CollectVec, msg};

#[derive(Default)]
pub struct Words {
    pub shape: Shape,
    pub supply: Supply,
    /// Only the graph is shown.
    pub graph: bool,
    /// The values that have names.
    pub names: Vec<(u8, String)>,
}

impl Words {
    /// For dominoes.
    pub fn of(rules: Rules) -> Self {
        Words { shape: rules.shape, supply: rules.supply, ..Words::default() }
    }

    pub fn name(&self, value: u8) -> Option<&str> {
        self.names.iter().find(|(own, _)| *own == value).map(|(_, name)| name.as_str())
    }

    #[inline(never)]
    pub fn value(&self, value: u8) -> Argument {
        self.name(value).filter(|_| self.graph).map_or(value.into(), Argument::from)
    }

    /// A value as its vertex is labelled.
    pub fn labelled(&self, value: u8) -> Argument {
        match self.name(value) {
            Some(name) if !self.graph => msg!("dominoes-named", value, name).into(),
            _ => self.value(value),
        }
    }

    pub fn values(&self, values: &[u8]) -> Argument {
        Argument::List(values.iter().map(|&value| self.value(value)).collect_vec())
    }

    #[inline(never)]
    pub fn bone(&self, bone: Bone) -> Argument {
        if self.graph {
            msg!("dominoes-edge", from = self.value(bone.0), to = self.value(bone.1)).into()
        } else {
            bone.into()
        }
    }

    /// The list is cut short after `most`.
    pub fn bones(&self, bones: &[Bone], most: usize) -> Argument {
        Argument::list(bones.iter().map(|&bone| self.bone(bone)), most)
    }
}
