//! Which operations a user asks for.

use anyhow::Result;

use crate::catalog::{Catalog, Op, OpPattern};
use crate::subject::Subject;
use crate::suggest::unknown;
use crate::verdict::{Coverage, State};

/// The patterns of `--op` and `--exclude`.
#[derive(Debug)]
pub struct Selection {
    /// The operations of the catalog that are wanted.
    pub ops: Vec<Op>,
    wanted: Vec<OpPattern>,
    excluded: Vec<OpPattern>,
}

impl Selection {
    /// With no `wanted` patterns, all operations are.
    pub fn new(catalog: &Catalog, wanted: &[String], excluded: &[String]) -> Result<Selection> {
        let compile = |globs: &[String]| -> Result<Vec<_>> {
            globs.iter().map(|glob| OpPattern::new(glob)).collect()
        };
        let mut selection =
            Selection { ops: Vec::new(), wanted: compile(wanted)?, excluded: compile(excluded)? };
        selection.ops =
            catalog.select(wanted)?.into_iter().filter(|op| selection.has(op.name)).collect();
        Ok(selection)
    }

    /// Without the built-in operations, if `sides` have only their own. A user who checks one
    /// function does not want to hear of the hundreds that it is not.
    pub fn suited_to(mut self, sides: &[&Subject]) -> Selection {
        let has_only_its_own = |side: &&Subject| {
            let mut built_in = self.ops.iter().filter(|op| !op.is_defined());
            !side.greeting.define.is_empty() && !built_in.any(|op| side.has(op))
        };
        if self.wanted.is_empty() && sides.iter().all(has_only_its_own) {
            self.ops.retain(|op| op.is_defined());
        }
        self
    }

    /// Whether the operation of this name is wanted.
    pub fn has(&self, name: &str) -> bool {
        let any = |globs: &[OpPattern]| globs.iter().any(|glob| glob.is_match(name));
        (self.wanted.is_empty() || any(&self.wanted)) && !any(&self.excluded)
    }

    /// Refuses a pattern of `--exclude` that leaves out nothing, as it is most likely mistyped.
    pub fn check_exclusions(&self, catalog: &Catalog, sides: &[&Subject]) -> Result<()> {
        let declared = sides.iter().flat_map(|side| &side.greeting.ops).map(String::as_str);
        let left_out = sides.iter().flat_map(|side| &side.discovered).flat_map(|it| &it.left_out);
        let names = catalog.ops().iter().map(|op| op.name).chain(declared);
        let names = names.chain(left_out.map(|(name, _)| name.as_str()));
        match self.excluded.iter().find(|glob| !names.clone().any(|name| glob.is_match(name))) {
            Some(glob) => Err(unknown("operation", &glob.text, names)),
            None => Ok(()),
        }
    }

    /// A pattern of `--op` whose operations are all left out of `planned`, though not on purpose.
    pub fn idle_pattern(&self, planned: &[Op]) -> Option<&str> {
        let matches = |glob: &OpPattern, ops: &[Op]| ops.iter().any(|op| glob.is_match(op.name));
        let idle =
            self.wanted.iter().find(|glob| matches(glob, &self.ops) && !matches(glob, planned));
        idle.map(|glob| glob.text.as_str())
    }

    /// Whether `op` is the user's own, or wanted by a pattern that matches none which `can_run`.
    pub fn rests_on(&self, op: Op, can_run: impl Fn(Op) -> bool) -> bool {
        let mut own = self.wanted.iter().filter(|glob| glob.is_match(op.name));
        op.is_defined()
            || own.any(|glob| !self.ops.iter().any(|op| glob.is_match(op.name) && can_run(op)))
    }

    /// The wanted operations that a side declares and the catalog lacks.
    pub fn unknown(&self, catalog: &Catalog, side: &Subject) -> Vec<Coverage> {
        let wanted = side.greeting.ops.iter().filter(|name| self.has(name));
        let unknown = wanted.filter_map(|name| {
            let detail = Some(format!("{} declares an {}", side.spec, catalog.find(name).err()?));
            Some(Coverage {
                op: name.clone(),
                state: State::Unknown,
                detail,
                ..Coverage::default()
            })
        });
        unknown.collect()
    }
}
