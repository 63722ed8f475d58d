//! Reads a crate's public API, and writes the program that calls it.
//!
//! The generated code is a guess, one line for each piece. Whatever the compiler refuses is cut,
//! so no rule of Rust's has to be repeated here.

mod calls;
mod docs;
mod functions;
mod libraries;
mod scope;
mod ty;
mod types;

use std::collections::BTreeMap;
use std::path::PathBuf;

use cargo_metadata::diagnostic::Diagnostic;
pub use docs::Docs;
use libraries::LIBRARIES;

use crate::api::{Api, Function};
use crate::cargo::Source;

const GENERATED: &str = "src/generated.rs";
const RUNTIME: [(&str, &str); 3] = [
    ("src/main.rs", include_str!("runtime/main.rs.in")),
    ("src/read.rs", include_str!("runtime/read.rs.in")),
    ("src/show.rs", include_str!("runtime/show.rs.in")),
];

/// Some lines that stand or fall together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// It is never cut.
    Frame,
    /// A paragraph of a library's code, by its first line.
    Library(usize),
    /// A function, by its position, in each of its uses.
    Operation(usize),
    Constructor(usize),
    Setter(usize),
    /// An `impl`, by the name of its type.
    Reader(String),
    Shower(String),
    Variant(String, String),
    View(usize),
}

struct Line {
    /// The piece that it is inside of.
    block: Piece,
    piece: Piece,
    text: String,
}

/// The source of the program around one crate.
pub struct Program {
    api: Api,
    lines: Vec<Line>,
    /// Each with the compiler's reason.
    cuts: BTreeMap<Piece, String>,
}

impl Program {
    pub fn new(docs: &Docs) -> Program {
        let mut program = Program { api: Api::default(), lines: Vec::new(), cuts: BTreeMap::new() };
        let frame = &Piece::Frame;
        program.add(
            frame,
            frame,
            "use crate::{PLAN, read::*, show::*}; use timeproof_kit::value::{self, SECOND};".into(),
        );
        // time 0.1 is only where old releases of chrono took their duration from.
        let packages =
            docs.libraries.iter().filter(|it| it.name != "time" || it.version.minor != 1);
        for library in
            packages.filter_map(|package| LIBRARIES.iter().find(|it| package.name == it.name))
        {
            program.api.libraries.push(library.name.into());
            program.api.years = program.api.years.or(library.years);
            for paragraph in library.code.split("\n\n") {
                let piece = Piece::Library(program.lines.len());
                paragraph.lines().for_each(|line| program.add(frame, &piece, line.into()));
            }
        }
        let callables = functions::all(docs);
        let called =
            || callables.iter().enumerate().filter(|(_, it)| it.function.why_left_out().is_none());
        for (position, callable) in called() {
            let body = callable.as_operation(docs);
            let function =
                format!("fn call{position}(args: Node, out: &mut Out) -> Made<()> {{ {body} }}");
            program.add(frame, &Piece::Operation(position), function);
        }
        program.add(frame, frame, "pub fn call(function: usize, args: Node, out: &mut Out) -> Made<()> { match function {".into());
        for (position, _) in called() {
            program.add(
                frame,
                &Piece::Operation(position),
                format!("{position} => call{position}(args, out),"),
            );
        }
        program.add(frame, frame, "_ => Err(unmade(())) } }".into());
        let unseen = program.add_types(docs, &callables);

        program.api.functions = callables.into_iter().map(|it| it.function).chain(unseen).collect();
        let unread = docs.foreign.iter().filter(|(path, _)| !path.ends_with('*'));
        program.api.functions.extend(unread.map(|(path, _)| Function {
            paths: vec![path.replace("::", ".")],
            left_out: Some("it is only passed on from another crate".into()),
            is_incidental: true,
            ..Function::default()
        }));
        // A function may have the same name.
        program.api.functions.extend(docs.macros.iter().map(|path| Function {
            paths: vec![path.replace("::", ".") + ".macro"],
            left_out: Some("it is a macro".into()),
            ..Function::default()
        }));
        program
    }

    /// The API, less what has been cut.
    pub fn into_api(self) -> Api {
        let Program { mut api, cuts, .. } = self;
        let is_cut = |piece: Piece| cuts.contains_key(&piece);
        for (position, function) in api.functions.iter_mut().enumerate() {
            if let Some(why) = cuts.get(&Piece::Operation(position)) {
                function.left_out = Some(format!("its call does not compile: {why}"));
            }
            let is_unmade = |ty: &mut String| {
                is_cut(Piece::Constructor(position)) || is_cut(Piece::Reader(ty.clone()))
            };
            function.makes.take_if(is_unmade);
            function.is_setter &= !is_cut(Piece::Setter(position));
            function.changes_self &= !is_cut(Piece::Setter(position));
        }
        for (name, ty) in &mut api.types {
            ty.variants
                .retain(|(variant, _)| !is_cut(Piece::Variant(name.clone(), variant.clone())));
            ty.views.retain(|view| !is_cut(Piece::View(view.id)));
        }
        api
    }

    fn add(&mut self, block: &Piece, piece: &Piece, text: String) {
        self.lines.push(Line { block: block.clone(), piece: piece.clone(), text });
    }
}

impl Source for Program {
    /// Cut lines are left blank, so that numbers hold.
    fn files(&self, _name: &str, _version: &str) -> Vec<(PathBuf, String)> {
        let is_cut = |line: &Line| {
            self.cuts.contains_key(&line.piece) || self.cuts.contains_key(&line.block)
        };
        let lines = self.lines.iter().map(|line| if is_cut(line) { "" } else { &line.text });
        let fixed = RUNTIME.iter().map(|&(path, text)| (path.into(), text.into()));
        fixed.chain([(GENERATED.into(), Vec::from_iter(lines).join("\n"))]).collect()
    }

    fn cut(&mut self, error: &Diagnostic) -> bool {
        let primary = error.spans.iter().filter(|span| span.is_primary);
        let mut spans = primary.chain(&error.spans).flat_map(|span| {
            std::iter::successors(Some(span), |span| span.expansion.as_ref().map(|it| &it.span))
        });
        let line = spans
            .find(|span| span.file_name == GENERATED)
            .and_then(|it| self.lines.get(it.line_start - 1));
        let Some(Line { piece, .. }) = line.filter(|line| line.piece != Piece::Frame) else {
            return false;
        };
        let is_new = !self.cuts.contains_key(piece);
        self.cuts.entry(piece.clone()).or_insert(error.message.replace("r#", ""));
        is_new
    }
}
