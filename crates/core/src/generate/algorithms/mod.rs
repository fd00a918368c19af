//! The algorithms. To add one, declare a module with a `DESCRIPTOR`, and add a line to `algorithms!`.

mod backtracker;
mod contraction;
mod crossings;
mod edge_queue;
mod edge_weights;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod walk_estimate;
mod wilson;

use super::context::{GeneratorContext, GeneratorPass};

/// The metadata and the constructor of an algorithm.
struct AlgorithmDescriptor {
    label: &'static str,
    description: &'static str,
    scatters: bool,
    uses_mix: bool,
    create_pass: fn(&mut GeneratorContext) -> Box<dyn GeneratorPass>,
}

macro_rules! algorithms {
    ($($variant:ident in $file:ident: $summary:literal,)*) => {
        /// A maze generation algorithm. Each can make crossings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Algorithm {
            $(#[doc = $summary] $variant,)*
        }

        impl Algorithm {
            const fn descriptor(self) -> &'static AlgorithmDescriptor {
                match self {
                    $(Self::$variant => &$file::DESCRIPTOR,)*
                }
            }
        }
    };
}

algorithms! {
    Kruskal in kruskal: "Places crossings, then adds edges in random order.",
    HuntAndKill in hunt_and_kill: "A random walk that restarts from the first frontier cell.",
    Backtracker in backtracker: "Randomized depth-first search.",
    Prim in prim: "Attaches a random cell of the frontier.",
    GrowingTree in growing_tree: "Grows from the newest cell or from a random one.",
    Wilson in wilson: "Places crossings, then connects cells by loop-erased random walks.",
}

impl Algorithm {
    /// The display name.
    pub const fn label(self) -> &'static str {
        self.descriptor().label
    }

    /// A one-sentence description of its mazes, for the user.
    pub const fn description(self) -> &'static str {
        self.descriptor().description
    }

    /// Whether it places its crossings before carving, rather than while carving.
    pub const fn scatters(self) -> bool {
        self.descriptor().scatters
    }

    /// Whether [`Recipe::mix`](crate::generate::Recipe::mix) changes its mazes.
    pub const fn uses_mix(self) -> bool {
        self.descriptor().uses_mix
    }

    pub(super) fn create_pass(self, context: &mut GeneratorContext) -> Box<dyn GeneratorPass> {
        (self.descriptor().create_pass)(context)
    }
}
