//! What HLA Evolved and HLA 4 demand of modules, as checks over the one merge.

mod checker;
mod classes;
mod references;
mod repeats;
mod standard;
mod tables;

use crate::diagnostic::Diagnostic;
use crate::inputs::Rules;
use crate::merge::Fom;
use crate::source::FileId;
use checker::Checker;

impl Rules {
    /// Adds an error to `diagnostics` for each breach of these rules, unless one there points at it already.
    ///
    /// The module in `primary` may extend the MOM under [`Rules::Evolved`]. FOM and SOM modules are treated
    /// alike, and so are extensions. [`Written::merge`](crate::Written::merge) calls this.
    pub fn check(self, fom: &Fom<'_>, primary: Option<FileId>, diagnostics: &mut Vec<Diagnostic>) {
        if self == Self::Union {
            return;
        }
        let mut checker = Checker::new(self, diagnostics);
        if checker.is_evolved() {
            standard::check(&mut checker, fom);
        }
        classes::check(&mut checker, fom, primary);
        repeats::check(&mut checker, fom);
        tables::check(&mut checker, fom);
        references::check(&mut checker, fom);
    }
}
