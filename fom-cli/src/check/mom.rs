//! Notes on what modules add to the Management Object Model, when that is not generated.

use fom_model::Diagnostic;
use fom_model::merge::{Fom, Item};
use fom_model::omt::is_reserved;

/// One note for each class or member under `HLAmanager` that is not the standard's own.
pub fn additions(fom: &Fom<'_>) -> Vec<Diagnostic> {
    let mut notes = Vec::new();
    for root in fom.object_root.iter().chain(&fom.interaction_root) {
        for manager in root.subclasses.iter().filter(|class| class.is_manager_below(root)) {
            visit(manager, &mut notes);
        }
    }
    notes
}

fn visit(class: &Item<'_>, notes: &mut Vec<Diagnostic>) {
    for item in class.members.iter().chain(&class.subclasses) {
        if is_reserved(item.name()) {
            visit(item, notes);
        } else {
            let (noun, name) = (item.tag().noun(), item.name());
            notes.push(
                Diagnostic::note(format!("{noun} `{name}` is under `HLAmanager`, and is not generated"))
                    .at(item.span(), format!("added to `{}`", class.name()))
                    .help("`mom = true` (`--mom` for the command) generates what is under `HLAmanager`"),
            );
        }
    }
}
