//! What the RTI's handles mean in the model.

use std::collections::BTreeMap;

use fom_model::model::{ClassId, Decl, InteractionId, Model, TypeId};
use fom_rti::{AttributeHandle, InteractionClassHandle, ObjectClassHandle, ParameterHandle, Result, Rti, exception};
use fom_value::{Datatype, Schema};

use super::selection::Selection;

/// Every class has it, so an object without other attributes can be discovered by it.
const PRIVILEGE: &str = "HLAprivilegeToDeleteObject";

pub struct Subscriptions<'s> {
    pub classes: BTreeMap<ObjectClassHandle, Class<'s, AttributeHandle>>,
    pub interactions: BTreeMap<InteractionClassHandle, Class<'s, ParameterHandle>>,
    /// The classes and members of the model that the federation's FOM does not have.
    pub missing: Vec<String>,
}

/// A class of objects or of interactions.
pub struct Class<'s, H> {
    pub path: &'s str,
    pub members: BTreeMap<H, Member<'s>>,
}

#[derive(Clone, Copy)]
pub struct Member<'s> {
    pub name: &'s str,
    /// Its place in the FOM's order, which an RTI does not keep.
    pub position: usize,
    pub datatype: Datatype<'s>,
}

impl<'s> Subscriptions<'s> {
    /// Subscribes to as much of `selection` as the federation has.
    pub fn new(rti: &mut dyn Rti, selection: &Selection<'s>, schema: &'s Schema<'_>) -> Result<Self> {
        let mut this = Self { classes: BTreeMap::new(), interactions: BTreeMap::new(), missing: Vec::new() };
        for &id in &selection.classes {
            this.subscribe_class(rti, selection.model, schema, id)?;
        }
        for &id in &selection.interactions {
            this.subscribe_interaction(rti, selection.model, schema, id)?;
        }
        Ok(this)
    }

    fn subscribe_class(
        &mut self,
        rti: &mut dyn Rti,
        model: &'s Model,
        schema: &'s Schema<'_>,
        id: ClassId,
    ) -> Result<()> {
        let path = &model.classes[id].path;
        let Some(handle) = self.found(rti.object_class(&model.class_path(id)), || path.clone())? else { return Ok(()) };
        let attributes = model.properties(id).map(|attribute| (&attribute.decl, attribute.datatype));
        let class = self.class(schema, path, attributes, |name| rti.attribute(handle, name))?;
        self.classes.insert(handle, class);
        let mut attributes: Vec<_> = self.classes[&handle].members.keys().copied().collect();
        if attributes.is_empty() {
            attributes.push(rti.attribute(handle, PRIVILEGE)?);
        }
        rti.subscribe_attributes(handle, &attributes)
    }

    fn subscribe_interaction(
        &mut self,
        rti: &mut dyn Rti,
        model: &'s Model,
        schema: &'s Schema<'_>,
        id: InteractionId,
    ) -> Result<()> {
        let path = &model.interactions[id].path;
        let handle = rti.interaction_class(&model.interaction_path(id));
        let Some(handle) = self.found(handle, || path.clone())? else { return Ok(()) };
        let parameters = model.parameters(id).into_iter().map(|parameter| (&parameter.decl, parameter.datatype));
        let class = self.class(schema, path, parameters, |name| rti.parameter(handle, name))?;
        self.interactions.insert(handle, class);
        rti.subscribe_interaction(handle)
    }

    fn class<H: Ord>(
        &mut self,
        schema: &'s Schema<'_>,
        path: &'s str,
        declared: impl Iterator<Item = (&'s Decl, TypeId)>,
        mut handle: impl FnMut(&str) -> Result<H>,
    ) -> Result<Class<'s, H>> {
        let mut members = BTreeMap::new();
        for (position, (Decl { name, .. }, datatype)) in declared.enumerate() {
            if let Some(handle) = self.found(handle(name), || format!("{path}.{name}"))? {
                members.insert(handle, Member { name, position, datatype: schema.datatype(datatype) });
            }
        }
        Ok(Class { path, members })
    }

    /// The handle, unless the federation has nothing of that name.
    fn found<H>(&mut self, handle: Result<H>, name: impl FnOnce() -> String) -> Result<Option<H>> {
        match handle {
            Err(error) if error.is(exception::NAME_NOT_FOUND) => {
                self.missing.push(name());
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}
