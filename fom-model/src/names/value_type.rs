//! The datatype that a name means where a value is wanted.

use super::lookup::{NotFound, find_member};
use crate::model::{Decl, ItemId, Model, TypeId};

impl Model {
    /// The datatype of that name, or else that of the attribute or parameter in `Aircraft.Spatial`.
    ///
    /// # Errors
    /// If the name means nothing, or more than one thing.
    pub fn find_value_type(&self, name: &str) -> Result<TypeId, NotFound> {
        self.find_datatype(name).or_else(|no_datatype| {
            let Some((owner, member)) = name.rsplit_once('.') else { return Err(no_datatype) };
            let owners = match self.find(owner) {
                Ok(owners) => owners,
                Err(_) if self.packages.iter().any(|package| package.name.bare() == owner) => return Err(no_datatype),
                Err(no_owner) => return Err(no_owner),
            };
            let mut members: Vec<_> = owners.into_iter().flat_map(|owner| self.typed_members(owner)).collect();
            // A class and an interaction may have one name, and then often the same members.
            members.sort_by_key(|&(decl, datatype)| (&decl.name, datatype));
            members.dedup_by_key(|&mut (decl, datatype)| (&decl.name, datatype));
            let decls: Vec<_> = members.iter().map(|&(decl, _)| decl).collect();
            find_member("member", owner, member, &decls).map(|position| members[position].1)
        })
    }

    fn typed_members(&self, item: ItemId) -> Vec<(&Decl, TypeId)> {
        match item {
            ItemId::Class(id) => self.properties(id).map(|attribute| (&attribute.decl, attribute.datatype)).collect(),
            ItemId::Interaction(id) => self.parameters(id).into_iter().map(|one| (&one.decl, one.datatype)).collect(),
            ItemId::DataType(id) => {
                let fields = self.record(self.underlying(id)).into_iter().flat_map(|record| &record.fields);
                fields.map(|field| (&field.decl, field.datatype)).collect()
            }
        }
    }
}
