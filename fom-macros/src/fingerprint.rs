//! A number that stands for what a package's code is, so that another expansion can tell whether it may reuse it.
//!
//! It covers every name, type, encoding and position, and no prose. It does not depend on which other packages were
//! read, unless they change this one. Each struct is taken apart whole, so a new field of the model cannot be forgotten.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};

use fom_model::model::{
    Alternative, Array, Class, ClassId, DataType, Decl, Enumeration, Enumerator, Event, Field, Interaction,
    InteractionId, ItemId, Kind, Method, Model, PackageId, Parameter, Payload, Property, Record, Returns, Simple,
    Table, TypeId, Variant,
};

/// One for each package. The roots and `serde` count in all of them.
pub fn of_packages(model: &Model, serde: bool) -> Table<PackageId, u64> {
    let item = |describe: &dyn Fn(&mut Digest<'_>)| {
        let mut digest = Digest { model, hasher: DefaultHasher::new() };
        describe(&mut digest);
        digest.hasher.finish()
    };
    let common = item(&|digest| {
        digest.add(serde).class(ClassId::ROOT);
        digest.interaction(InteractionId::ROOT);
    });
    let mut sums: Table<PackageId, u64> = model.packages.iter().map(|_| common).collect();
    // A sum, because other packages may change the order of the items.
    let mut add = |package: PackageId, item: u64| sums[package] = sums[package].wrapping_add(item);
    for (id, datatype) in model.selected_types() {
        add(datatype.package, item(&|digest| digest.datatype(id)));
    }
    for (id, class) in model.selected_classes() {
        add(class.package, item(&|digest| digest.class(id)));
    }
    for (id, interaction) in model.selected_interactions() {
        add(interaction.package, item(&|digest| digest.interaction(id)));
    }
    for reduced in model.reduced.iter().filter(|reduced| model.interactions[reduced.interaction].selected) {
        let whole = &model.interactions[reduced.interaction];
        add(whole.package, item(&|digest| _ = digest.add((&whole.path, &reduced.rust, &reduced.kept))));
    }
    sums
}

struct Digest<'a> {
    model: &'a Model,
    hasher: DefaultHasher,
}

impl Digest<'_> {
    fn add(&mut self, value: impl Hash) -> &mut Self {
        value.hash(&mut self.hasher);
        self
    }

    /// For the model's small values that are not `Hash`. None of them may hold an id.
    fn add_printed(&mut self, value: impl Debug) -> &mut Self {
        self.add(format!("{value:?}"))
    }

    fn names(&mut self, Decl { name, rust, semantics: _, notes: _, span: _ }: &Decl) -> &mut Self {
        self.add(name).add(rust)
    }

    /// A datatype that an item uses: by name if a package's own fingerprint covers it, and otherwise whole.
    fn uses(&mut self, id: TypeId) -> &mut Self {
        let DataType { decl, package, anonymous, .. } = &self.model.types[id];
        if *anonymous || *package == PackageId::STANDARD {
            self.datatype(id);
            self
        } else {
            self.add((&self.model.packages[*package].name, &decl.rust))
        }
    }

    fn datatype(&mut self, id: TypeId) {
        let DataType { decl, kind, layout, traits, anonymous, package: _, opaque: _, left_out: _, selected: _ } =
            &self.model.types[id];
        self.names(decl).add(anonymous).add_printed((layout, traits));
        match kind {
            Kind::Basic(basic) => _ = self.add_printed(basic),
            Kind::Simple(Simple { representation, unit_text, unit: _, resolution: _, accuracy: _, refers_to: _ }) => {
                self.uses(*representation).add(unit_text);
            }
            Kind::Enumeration(Enumeration { representation, is_boolean, enumerators }) => {
                self.uses(*representation).add(is_boolean);
                for Enumerator { decl, values } in enumerators {
                    self.names(decl).add(values);
                }
            }
            Kind::Array(Array { element, cardinality, framing, unknown_encoding, charset, container }) => {
                self.uses(*element).add_printed((cardinality, framing, unknown_encoding, charset, container));
            }
            Kind::Record(Record { include, fields, unknown_encoding }) => {
                let included = include.map(|included| &self.model.types[included].decl.name);
                self.add((unknown_encoding, included));
                for Field { decl, datatype, default, count } in fields {
                    self.names(decl).uses(*datatype).add_printed((default, count));
                }
            }
            Kind::Variant(variant) => self.variant(variant),
        }
    }

    fn variant(&mut self, variant: &Variant) {
        let Variant { discriminant_name, discriminant, alternatives, framing, payload_boundary, unknown_encoding } =
            variant;
        self.uses(*discriminant).add((discriminant_name, payload_boundary, unknown_encoding)).add_printed(framing);
        for Alternative { decl, selector, datatype } in alternatives {
            self.names(decl).add_printed(selector).add(datatype.is_some());
            if let Some(payload) = datatype {
                self.uses(*payload);
            }
        }
    }

    /// `sharing` is left out, because a module that only repeats a class to reach below it may widen that.
    fn class(&mut self, id: ClassId) {
        let Class {
            decl,
            path,
            dimensions,
            directed_interactions,
            properties,
            events,
            methods,
            package: _,
            parent: _,
            selected: _,
            variant: _,
            sharing: _,
        } = &self.model.classes[id];
        let inherited = self.model.ancestors(id).into_iter().map(|ancestor| &self.model.classes[ancestor]);
        let inherited: Vec<_> = inherited.map(|class| (class.properties.len(), class.events.len())).collect();
        self.names(decl).add((path, dimensions, directed_interactions, inherited));
        for property in properties {
            self.property(property);
        }
        for Event { decl, interaction, payload } in events {
            self.names(decl).mapped(*interaction, payload);
        }
        for Method { decl, interaction, payload, returns, local, deferred } in methods {
            self.names(decl).mapped(*interaction, payload).add((local, deferred));
            match *returns {
                Returns::Nothing => self.add(()),
                Returns::DataType(id) => self.uses(id),
                Returns::Whole(id) => self.add(&self.model.decl(ItemId::Interaction(id)).rust),
                Returns::Reduced(id) => self.add(&self.model.reduced[id].rust),
            };
        }
    }

    fn property(&mut self, property: &Property) {
        let Property {
            decl,
            datatype,
            optional,
            default,
            follows,
            mode,
            checked,
            local,
            update_type,
            update_condition,
            ownership,
            sharing: _,
            transportation,
            order,
            dimensions,
        } = property;
        let follows = follows.map(|followed| &self.model.property(followed).decl.name);
        self.names(decl).uses(*datatype).add_printed(default).add((optional, follows, mode, checked, local));
        self.add((update_type, update_condition, ownership, transportation, order, dimensions));
    }

    fn mapped(&mut self, interaction: InteractionId, payload: &Payload) -> &mut Self {
        self.add(&self.model.interactions[interaction].path);
        match payload {
            Payload::Arguments(kept) => self.add(kept),
            Payload::Whole => self,
            Payload::Reduced(id) => self.add(&self.model.reduced[*id].rust),
        }
    }

    fn interaction(&mut self, id: InteractionId) {
        let Interaction {
            decl,
            path,
            transportation,
            order,
            dimensions,
            parameters,
            package: _,
            parent: _,
            selected: _,
            variant: _,
            sharing: _,
        } = &self.model.interactions[id];
        let with_inherited = self.model.parameters(id).len();
        self.names(decl).add((path, transportation, order, dimensions, with_inherited));
        for Parameter { decl, datatype, optional, default } in parameters {
            self.names(decl).uses(*datatype).add(optional).add_printed(default);
        }
    }
}
