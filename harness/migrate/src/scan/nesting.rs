//! Refuses code that is nested too deeply, before a recursive parser sees it.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree, token_stream};

/// Brackets within brackets.
pub const DEEPEST: usize = 256;
/// `a + b + c` and `!!!x` nest with no brackets, so the tokens of one expression are counted too,
/// with those of each expression around it.
pub const LONGEST: usize = 10_000;

/// What has been read of the inside of one pair of brackets.
struct Level {
    rest: token_stream::IntoIter,
    previous: Option<TokenTree>,
    /// The tokens of the unfinished expressions around it.
    around: usize,
    /// Those of its own unfinished expression.
    run: usize,
    open_angles: usize,
    in_closure_head: bool,
}

impl Level {
    fn new(tokens: TokenStream, around: usize) -> Level {
        let rest = tokens.into_iter();
        Level { rest, previous: None, around, run: 0, open_angles: 0, in_closure_head: false }
    }

    fn read(&mut self, token: &TokenTree) {
        if self.is_finished_by(token) {
            (self.run, self.open_angles, self.in_closure_head) = (0, 0, false);
        }
        match (punctuation(token), &self.previous) {
            (Some('<'), Some(TokenTree::Ident(_))) => self.open_angles += 1,
            (Some('<'), Some(before)) if punctuation(before) == Some(':') => self.open_angles += 1,
            (Some('>'), Some(before)) if punctuation(before) != Some('-') => {
                self.open_angles = self.open_angles.saturating_sub(1);
            }
            (Some('|'), _) => self.in_closure_head = !self.in_closure_head,
            _ => {}
        }
        // Each line of a doc comment is `#` and a pair of brackets, which nest nothing.
        let is_attribute = [Some(token), self.previous.as_ref()]
            .into_iter()
            .any(|it| it.and_then(punctuation) == Some('#'));
        self.run += usize::from(!is_attribute);
        self.previous = Some(token.clone());
    }

    fn is_finished_by(&self, token: &TokenTree) -> bool {
        let after_block = matches!(&self.previous,
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace);
        match (token, punctuation(token)) {
            (_, Some(';')) => true,
            // The commas of `Map<A, Map<B, C>>` and of `|a, b| |c, d| e` end nothing.
            (_, Some(',')) => self.open_angles == 0 && !self.in_closure_head,
            (_, Some('#')) | (TokenTree::Literal(_), _) => after_block,
            (TokenTree::Ident(word), _) => after_block && word != "else" && word != "as",
            _ => false,
        }
    }
}

fn punctuation(token: &TokenTree) -> Option<char> {
    match token {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    }
}

/// The number of tokens, or the first that lies past a limit.
pub fn measure(tokens: &TokenStream) -> Result<usize, Span> {
    let (mut levels, mut count) = (vec![Level::new(tokens.clone(), 0)], 0);
    while let Some(level) = levels.last_mut() {
        let Some(token) = level.rest.next() else {
            levels.pop();
            continue;
        };
        level.read(&token);
        count += 1;
        let length = level.around + level.run;
        if let TokenTree::Group(group) = &token {
            levels.push(Level::new(group.stream(), length));
        }
        if length > LONGEST || levels.len() > DEEPEST {
            return Err(token.span());
        }
    }
    Ok(count)
}
