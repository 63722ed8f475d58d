//! An operation as the engine knows it: a name and typed parameters, apart from any body.

use std::fmt;

use serde_json::Value as Json;
use timeproof_kit::outcome::{Outcome, OutcomeRef};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use crate::types::tags::Tags;
use crate::types::{Examples, Param, Role, Type};

/// An operation of a catalog.
pub type Op = &'static Signature;

/// One question that can be put to a subject.
pub struct Signature {
    /// `suite.name`.
    pub name: &'static str,
    /// One line on what it does.
    pub doc: &'static str,
    /// What it takes.
    pub params: &'static [Param],
    /// Shared by the operations that offer one function on several types.
    pub family: String,
    /// The names of the changed code that it may run, if they are known.
    pub changes: Vec<String>,
    /// The subject that it is compared with when the user names none.
    pub reference: &'static str,
    /// Whether it is a law, which answers `holds` and needs no second library.
    pub is_law: bool,
    /// Whether a case takes many times longer than usual, so that it gets fewer.
    pub is_costly: bool,
    /// Whether it takes a zone and an instant, and answers with one of the zone's transitions.
    pub gives_transition: bool,
    /// What its suite knows of it beyond its types.
    pub rules: &'static dyn Rules,
    /// Cases that every run has, and that draws vary.
    pub examples: Examples,
    /// Its entry in a greeting's `define`, if a subject has defined it.
    pub definition: Option<Json>,
}

/// What a suite may know of its operations. The defaults suit one of which nothing is known.
pub trait Rules: Sync {
    /// The tags of a case that no single argument shows.
    fn tags(&self, _op: Op, _args: &[Value]) -> Tags {
        Tags::NONE
    }

    /// What a correct subject says to a case.
    fn usual_outcome(&self, _args: &[Value]) -> Option<Outcome> {
        None
    }

    /// Whether a panic may be how it refuses, as it is for `+`.
    fn refuses_by_panic(&self, _op: Op) -> bool {
        true
    }

    /// Whether its answer to a case is only wording, as an error's message is.
    fn gives_wording(&self, _op: Op, _args: &[Value]) -> bool {
        false
    }

    /// The ways in which libraries are known to depart from the right answer. A ledger names them.
    fn habits(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a library with just these habits may give that answer.
    fn explains(&self, _habits: &[&str], _op: Op, _args: &[Value], _said: OutcomeRef) -> bool {
        false
    }

    /// The offset of the time that a case is about, to the second.
    fn offset(&self, _args: &[Value]) -> Option<i32> {
        None
    }

    /// Whether an answer is known to be right.
    fn is_right(&self, _args: &[Value], _said: OutcomeRef) -> bool {
        false
    }
}

struct NoRules;

impl Rules for NoRules {}

impl Signature {
    /// An operation in a family of its own, which only golden cases can check unless the user names
    /// a reference.
    pub fn new(name: &'static str, params: impl IntoIterator<Item = Param>) -> Signature {
        Signature {
            name,
            doc: "",
            params: Vec::from_iter(params).leak(),
            family: name.into(),
            changes: Vec::new(),
            reference: "corpus",
            is_law: false,
            is_costly: false,
            gives_transition: false,
            rules: &NoRules,
            examples: Examples::default(),
            definition: None,
        }
    }

    /// Keeps it for as long as the process lives, since every case refers to its operation.
    pub fn leak(self) -> Op {
        Box::leak(Box::new(self))
    }

    /// The part of the name before the dot.
    pub fn suite(&self) -> &'static str {
        suite_of(self.name)
    }

    /// Whether a subject has defined it.
    pub fn is_defined(&self) -> bool {
        self.definition.is_some()
    }

    /// The position of its first parameter whose type is `wanted`.
    pub fn position(&self, wanted: impl Fn(Type) -> bool) -> Option<usize> {
        self.params.iter().position(|param| wanted(param.ty))
    }

    /// Whether it has a parameter whose type is `wanted`.
    pub fn takes(&self, wanted: impl Fn(Type) -> bool) -> bool {
        self.position(wanted).is_some()
    }

    /// Whether it takes text that it may not be able to read.
    pub fn reads_text(&self) -> bool {
        self.takes(|ty| ty.is_read() && ty.shape == Shape::Text)
    }

    /// Whether its answer is just what its text says, and not worked out from that. A user's own
    /// operation is taken to be so.
    pub fn parses(&self) -> bool {
        self.takes(|ty| matches!(ty.role, Role::Formatted | Role::Grammar(_)))
            || (self.params.len() == 1 || self.is_defined()) && self.reads_text()
    }

    /// The position and the names of its [declared](Role::Declared) choice, which comes last.
    pub fn declared_choice(&self) -> Option<(usize, &'static [&'static str])> {
        let ty = self.params.last()?.ty;
        match (ty.role, ty.shape) {
            (Role::Declared, Shape::Choice(names)) => Some((self.params.len() - 1, names)),
            _ => None,
        }
    }

    /// The position of the argument for which a process's `TZ` must be set, if it has one.
    pub fn tz_position(&self) -> Option<usize> {
        self.position(|ty| matches!(ty.role, Role::ProcessZone(_)))
    }
}

pub(super) fn suite_of(name: &str) -> &str {
    name.split_once('.').map_or(name, |(suite, _)| suite)
}

impl PartialEq for Signature {
    fn eq(&self, other: &Signature) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
