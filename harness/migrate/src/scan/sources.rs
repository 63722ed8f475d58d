//! Reads and parses files, and says where a token stands.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::{Span, TokenStream};

use super::{Location, nesting};

/// In bytes.
const LARGEST_FILE: u64 = 8 << 20;
/// In bytes. A file counts each time that it is a module.
const LARGEST_PROJECT: u64 = 128 << 20;

/// The files that have been read. Spans belong to a thread, so this must stay on one.
pub struct Sources {
    root: PathBuf,
    /// The file behind each name that the lexer gives to a text.
    names: HashMap<String, String>,
    bytes: u64,
    pub read: BTreeSet<PathBuf>,
    /// Why each file that could not be used could not.
    pub errors: BTreeSet<String>,
}

impl Sources {
    pub fn new(root: &Path) -> Sources {
        let (read, errors) = Default::default();
        Sources { root: root.into(), names: HashMap::new(), bytes: 0, read, errors }
    }

    /// What `parse` makes of the file's tokens. A failure is added to `errors`.
    pub fn parse<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(TokenStream) -> syn::Result<T>,
    ) -> Option<T> {
        let name = self.name(path);
        let parsed = self.tokens(path, &name).and_then(|tokens| {
            let end = tokens.clone().into_iter().last().map(|token| token.span());
            parse(tokens).map_err(|error| {
                // An error at the end of the file has an empty span, at its start.
                let span = end.filter(|_| error.span().byte_range().is_empty());
                anyhow!("{} does not parse: {error}", at(&name, span.unwrap_or(error.span())))
            })
        });
        parsed.map_err(|error| self.errors.insert(format!("{error:#}"))).ok()
    }

    fn tokens(&mut self, path: &Path, name: &str) -> Result<TokenStream> {
        let cannot_read = || format!("cannot read {name}");
        self.read.insert(path.canonicalize().with_context(cannot_read)?);
        let metadata = fs::metadata(path).with_context(cannot_read)?;
        ensure!(metadata.is_file(), "{name} is not a file");
        ensure!(metadata.len() <= LARGEST_FILE, "{name} is over {} MiB", LARGEST_FILE >> 20);
        self.bytes += metadata.len();
        ensure!(
            self.bytes <= LARGEST_PROJECT,
            "the project has over {} MiB of Rust: name one member at a time",
            LARGEST_PROJECT >> 20
        );
        let text = fs::read_to_string(path).with_context(cannot_read)?.replace("\r\n", "\n");
        let tokens: TokenStream = without_shebang(text.trim_start_matches('\u{feff}'))
            .parse()
            .map_err(|error: proc_macro2::LexError| {
                let place = at(name, error.span());
                anyhow!(
                    "{place} does not parse: an unmatched bracket or quote, or a stray character"
                )
            })?;
        nesting::measure(&tokens).map_err(|span| {
            anyhow!(
                "{} is nested too deeply: the limits are {} brackets, and {} tokens in an expression",
                at(name, span),
                nesting::DEEPEST,
                nesting::LONGEST
            )
        })?;
        if let Some(first) = tokens.clone().into_iter().next() {
            self.names.insert(first.span().file(), name.into());
        }
        Ok(tokens)
    }

    /// A path as reports have it: from the project's folder, with `/` and no `..`.
    pub fn name(&self, path: &Path) -> String {
        let real = path.canonicalize().unwrap_or(path.into());
        let inside = real.strip_prefix(&self.root).or(path.strip_prefix(&self.root));
        let parts = inside.unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    }

    /// Where `span` starts, unless it is of no file.
    pub fn locate(&self, span: Span) -> Option<Location> {
        let (file, start) = (self.names.get(&span.file())?.clone(), span.start());
        Some(Location { file, line: start.line, column: start.column + 1 })
    }

    /// The folder of the file that `span` is in.
    pub fn folder_of(&self, span: Span) -> Option<PathBuf> {
        Some(self.root.join(self.locate(span)?.file).parent()?.into())
    }
}

fn at(name: &str, span: Span) -> String {
    format!("{name}:{}:{}", span.start().line, span.start().column + 1)
}

/// The line's end stays, so that lines keep their numbers.
fn without_shebang(text: &str) -> &str {
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            &rest[rest.find('\n').unwrap_or(rest.len())..]
        }
        _ => text,
    }
}
