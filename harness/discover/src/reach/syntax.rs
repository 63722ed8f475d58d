//! The little that must be known of a language to tell its code from its layout.

use timeproof_engine::subject::Language;

#[derive(Clone, Copy)]
pub struct Syntax {
    pub extension: &'static str,
    /// What starts a function.
    pub function: &'static str,
    comment: &'static str,
    indentation_counts: bool,
}

impl Syntax {
    pub fn of(language: Language) -> Syntax {
        match language {
            Language::Rust => Syntax {
                extension: "rs",
                function: "fn ",
                comment: "//",
                indentation_counts: false,
            },
            Language::Python => {
                Syntax { extension: "py", function: "def ", comment: "#", indentation_counts: true }
            }
        }
    }

    /// A line without its layout, unless it is blank or a comment.
    pub fn code(self, line: &str) -> Option<&str> {
        let is_code = !line.trim().is_empty() && !line.trim().starts_with(self.comment);
        is_code.then(|| if self.indentation_counts { line.trim_end() } else { line.trim() })
    }

    /// Whether a line is more than a comment, a bracket or nothing.
    pub fn says_something(self, line: &str) -> bool {
        self.code(line).is_some_and(|it| it.contains(|c| !"{}()[];,\u{feff} \t".contains(c)))
    }
}
