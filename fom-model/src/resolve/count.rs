//! RPR's `RPRlengthlessArrayLength=` notes.

use crate::diagnostic::Diagnostic;
use crate::model::{Count, Field, Model, Note};

/// Keeps the parser's recursion, and rustc's on the result, shallow.
const LONGEST_EXPRESSION: usize = 100;

/// The length that a note gives `field`, in terms of the `earlier` fields.
pub(super) fn stated(model: &Model, earlier: &[Field], field: &Field) -> Result<Option<Count>, Diagnostic> {
    let expression = |note: &Note| {
        let text = note.text.strip_prefix("RPRlengthlessArrayLength")?.trim_start().strip_prefix('=')?;
        Some((note.span, tokens(text)))
    };
    let Some((span, mut tokens)) = field.decl.notes.iter().find_map(|note| expression(note)) else { return Ok(None) };
    tokens.reverse();
    let mut parser = Parser { model, earlier, tokens };
    let count = (parser.tokens.len() <= LONGEST_EXPRESSION).then(|| parser.sum()).flatten();
    count.filter(|_| parser.tokens.is_empty()).map(Some).ok_or_else(|| {
        Diagnostic::error(format!("the length of field `{}` cannot be worked out", field.decl.name))
            .at(span, "from this note")
            .at(field.decl.span, "cited here")
            .help("use whole numbers, earlier integer fields of the record, `+`, `-`, `*` and parentheses")
    })
}

fn tokens(text: &str) -> Vec<String> {
    let spaced =
        ["+", "-", "*", "(", ")"].iter().fold(text.to_owned(), |text, op| text.replace(op, &format!(" {op} ")));
    spaced.split_whitespace().map(str::to_owned).collect()
}

struct Parser<'a> {
    model: &'a Model,
    earlier: &'a [Field],
    /// The next one is last.
    tokens: Vec<String>,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.tokens.pop_if(|next| next == token).is_some()
    }

    fn sum(&mut self) -> Option<Count> {
        let mut left = self.product()?;
        loop {
            left = if self.eat("+") {
                Count::Sum(Box::new([left, self.product()?]))
            } else if self.eat("-") {
                Count::Difference(Box::new([left, self.product()?]))
            } else {
                return Some(left);
            };
        }
    }

    fn product(&mut self) -> Option<Count> {
        let mut left = self.operand()?;
        while self.eat("*") {
            left = Count::Product(Box::new([left, self.operand()?]));
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Count> {
        if self.eat("(") {
            return self.sum().filter(|_| self.eat(")"));
        }
        let token = self.tokens.pop()?;
        let is_integer =
            |field: &Field| self.model.number(field.datatype).is_some_and(|basic| basic.number.is_integer());
        let field = || self.earlier.iter().rposition(|field| field.decl.name == token && is_integer(field));
        token.parse().ok().map(Count::Constant).or_else(|| field().map(Count::Field))
    }
}
