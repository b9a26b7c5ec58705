//! The classes and interactions to watch.

use fom_model::Diagnostic;
use fom_model::model::{ClassId, InteractionId, ItemId, Model};

/// The roots are not among them: what has no other class in the model cannot be read.
pub struct Selection<'m> {
    pub model: &'m Model,
    pub classes: Vec<ClassId>,
    pub interactions: Vec<InteractionId>,
}

impl<'m> Selection<'m> {
    /// Those that `only` names and their subclasses, or all if it is empty.
    pub fn new(model: &'m Model, only: &[String]) -> Result<Self, Diagnostic> {
        let mut named = Vec::new();
        for name in only {
            let found = model.find(name)?;
            if let [ItemId::DataType(_)] = found[..] {
                let error = Diagnostic::error(format!("`{name}` is a datatype, which cannot be watched"));
                return Err(error.help("name a class or an interaction"));
            }
            named.extend(found);
        }
        let is_wanted = |item: ItemId| only.is_empty() || named.contains(&item);
        let classes = model
            .selected_classes()
            .map(|(id, _)| id)
            .filter(|&id| id != ClassId::ROOT && model.lineage(id).into_iter().map(ItemId::Class).any(is_wanted));
        let interactions = model.selected_interactions().map(|(id, _)| id).filter(|&id| {
            id != InteractionId::ROOT
                && model.interaction_lineage(id).into_iter().map(ItemId::Interaction).any(is_wanted)
        });
        Ok(Self { model, classes: classes.collect(), interactions: interactions.collect() })
    }
}
