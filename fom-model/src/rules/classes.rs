//! Full and scaffolding definitions of classes, and who may extend the MOM.

use super::checker::Checker;
use super::repeats;
use crate::dependencies::names_mim;
use crate::diagnostic::Diagnostic;
use crate::merge::{Fom, Item};
use crate::omt::{Module, Tag, is_reserved, mim};
use crate::source::FileId;

pub(super) fn check(checker: &mut Checker<'_>, fom: &Fom<'_>, primary: Option<FileId>) {
    let primary = fom.modules.iter().find(|module| Some(module.file) == primary);
    for root in fom.object_root.iter().chain(&fom.interaction_root) {
        standard(checker, root, primary);
        for class in &root.subclasses {
            if class.is_manager_below(root) { mom(checker, class, primary) } else { ordinary(checker, class) }
        }
    }
}

fn ordinary(checker: &mut Checker<'_>, class: &Item<'_>) {
    if checker.is_evolved() && class.declarations.iter().all(repeats::is_scaffolding) {
        let message = format!("no module gives a full definition of {} `{}`", class.tag().noun(), class.name());
        let places = class.declarations.iter().map(|declaration| declaration.element.name_span());
        let breach = places.fold(Diagnostic::error(message), |breach, span| breach.at(span, "only scaffolding"));
        checker.report(breach, "some module must give more than the name; add the module that does");
    }
    repeats::definitions(checker, class);
    repeats::members(checker, class);
    for below in &class.subclasses {
        ordinary(checker, below);
    }
}

fn mom(checker: &mut Checker<'_>, class: &Item<'_>, primary: Option<&Module>) {
    standard(checker, class, primary);
    for below in &class.subclasses {
        if is_reserved(below.name()) {
            mom(checker, below, primary);
        } else {
            addition(checker, below, class, primary);
            ordinary(checker, below);
        }
    }
}

/// A root or a class of the MOM. The RTI has its full definition, so a module may repeat any part of it.
fn standard(checker: &mut Checker<'_>, class: &Item<'_>, primary: Option<&Module>) {
    repeats::members(checker, class);
    for member in class.members.iter().filter(|m| !is_reserved(m.name()) && !mim::is_privilege(m.name())) {
        addition(checker, member, class, primary);
    }
}

fn addition(checker: &mut Checker<'_>, added: &Item<'_>, to: &Item<'_>, primary: Option<&Module>) {
    let may_extend = |module: &Module| {
        primary.is_some_and(|primary| primary.file == module.file)
            || [module.name(), &module.file_name].into_iter().any(names_mim)
    };
    if !checker.is_evolved() || added.declarations.iter().any(|declaration| may_extend(declaration.module)) {
        return;
    }
    let (module, noun) = (added.owner().module, added.tag().noun());
    let message = format!("`{}` extends the standard `{}`, but is not the primary module", module.file_name, to.name());
    let breach = Diagnostic::error(message).at(added.span(), format!("adds this {noun}"));
    let breach = if let Some(primary) = primary {
        let heading = primary.root.get(&Tag::ModelIdentification).unwrap_or(&primary.root);
        breach.at(heading.name_span(), "this is the primary module")
    } else {
        let here = to.declarations.iter().find(|declaration| declaration.module.file == module.file);
        breach.at(here.map_or(to.span(), |class| class.element.name_span()), "to this, and no module is primary")
    };
    checker.report(breach, "only the primary module (`--primary`) or an extended MIM may extend the MOM and the roots");
}
