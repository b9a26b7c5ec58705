//! The packages that are read but not generated, because another expansion has them.

use fom_model::model::{Decl, Id, ItemId, Kind, Model, PackageId, Table, TypeId};
use fom_model::{Argument, Diagnostic, Sources, nearest};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

pub struct Reuse<'a> {
    /// Where each reused package is.
    pub paths: Table<PackageId, Option<&'a syn::Path>>,
    /// For each standard datatype that a reused package uses, the first such package. Its expansion has the type.
    pub standard_types: Table<TypeId, Option<PackageId>>,
}

impl<'a> Reuse<'a> {
    /// The last name of each of the `paths` is that of a package.
    pub fn new(model: &Model, paths: &'a [syn::Path]) -> syn::Result<Self> {
        let mut by_package: Table<PackageId, _> = model.packages.iter().map(|_| None).collect();
        let own = || model.packages.entries().filter(|&(id, _)| id != PackageId::STANDARD);
        for path in paths {
            let name = path.segments.last().map(|last| last.ident.unraw().to_string()).unwrap_or_default();
            let Some((id, _)) = own().find(|(_, package)| package.name.bare() == name) else {
                let help = nearest(&name, own().map(|(_, package)| package.name.bare())).map_or_else(
                    || "a reused package is read too, so add its directory to `dirs`".to_owned(),
                    |near| format!("did you mean `{near}`?"),
                );
                return Err(syn::Error::new(path.span(), format!("`dirs` has no package `{name}`; {help}")));
            };
            if by_package[id].replace(path).is_some() {
                return Err(syn::Error::new(path.span(), format!("the package `{name}` is reused twice")));
            }
        }
        let mut reuse = Self { paths: by_package, standard_types: model.types.iter().map(|_| None).collect() };
        reuse.find_standard_types(model);
        Ok(reuse)
    }

    /// The reused package whose expansion has the roots, if any is reused.
    pub fn first(&self) -> Option<PackageId> {
        self.paths.entries().find(|(_, path)| path.is_some()).map(|(id, _)| id)
    }

    /// The reused package whose expansion has `item`. `None` if this one must generate it.
    pub fn provider(&self, model: &Model, item: ItemId) -> Option<PackageId> {
        match (item, package_of(model, item)) {
            (ItemId::DataType(id), PackageId::STANDARD) => self.standard_types[id],
            (_, PackageId::STANDARD) => self.first(),
            (_, package) => self.paths[package].map(|_| package),
        }
    }

    /// The selected items that are not generated, each with its provider.
    fn items(&self, model: &Model) -> Vec<(ItemId, PackageId)> {
        if self.first().is_none() {
            return Vec::new();
        }
        let types = model.selected_types().map(|(id, _)| ItemId::DataType(id));
        let classes = model.selected_classes().map(|(id, _)| ItemId::Class(id));
        let items = types.chain(classes).chain(model.selected_interactions().map(|(id, _)| ItemId::Interaction(id)));
        items.filter_map(|item| Some((item, self.provider(model, item)?))).collect()
    }

    fn find_standard_types(&mut self, model: &Model) {
        let mut pending = self.items(model);
        while let Some((item, provider)) = pending.pop() {
            for used in model.reached_by(item) {
                let ItemId::DataType(id) = used else { continue };
                let datatype = &model.types[id];
                if (datatype.anonymous || datatype.package == PackageId::STANDARD) && self.standard_types[id].is_none()
                {
                    self.standard_types[id] = Some(provider);
                    pending.push((used, provider));
                }
            }
        }
    }

    /// What the new packages would have to change in the reused ones.
    pub fn faults(&self, model: &Model, sources: &Sources) -> Vec<Diagnostic> {
        let items = self.items(model);
        let additions: Vec<_> = items.iter().flat_map(|&(item, _)| self.additions(model, sources, item)).collect();
        if additions.is_empty() { self.unreused_needs(model, &items) } else { additions }
    }

    fn additions(&self, model: &Model, sources: &Sources, item: ItemId) -> Vec<Diagnostic> {
        let added = members(model, item).into_iter().filter_map(|member| {
            let Some(Argument::Dir(position)) = sources[member.span.file].argument else { return None };
            let package = PackageId::new(position + 1);
            self.paths[package].is_none().then_some((member, model.packages[package].name.bare()))
        });
        let (holder, is_root) = (&model.decl(item).name, package_of(model, item) == PackageId::STANDARD);
        let reused = if is_root { "the reused packages" } else { "the package that has it" };
        let fault = |(member, package): (&Decl, &str)| {
            Diagnostic::error(format!("`{package}` adds `{}` to `{holder}`, which is reused", member.name))
                .at(member.span, "added here")
                .help(format!(
                    "a reused item cannot change: generate `{package}` together with {reused}, in one `fom!`"
                ))
        };
        added.map(fault).collect()
    }

    /// One error for each package that a reused one needs and that is not reused itself.
    fn unreused_needs(&self, model: &Model, items: &[(ItemId, PackageId)]) -> Vec<Diagnostic> {
        let mut faults: Table<PackageId, Option<Diagnostic>> = model.packages.iter().map(|_| None).collect();
        for &(item, provider) in items {
            let named = model.reached_by(item).into_iter().flat_map(|used| named_parts(model, used));
            for used in named.filter(|&used| self.provider(model, used).is_none()) {
                let package = package_of(model, used);
                let (user, needed) = (model.packages[provider].name.bare(), model.packages[package].name.bare());
                faults[package].get_or_insert_with(|| {
                    Diagnostic::error(format!("`{user}` is reused, but `{needed}`, which it needs, is not"))
                        .at(model.decl(item).span, format!("this needs `{}`", model.decl(used).name))
                        .help(format!("add `{needed}` to `reuse`, or generate the two together, in one `fom!`"))
                });
            }
        }
        faults.iter_mut().filter_map(Option::take).collect()
    }
}

fn package_of(model: &Model, item: ItemId) -> PackageId {
    match item {
        ItemId::Class(id) => model.classes[id].package,
        ItemId::Interaction(id) => model.interactions[id].package,
        ItemId::DataType(id) => model.types[id].package,
    }
}

/// `item` or, if it is a datatype without a name, the named ones in it.
fn named_parts(model: &Model, item: ItemId) -> Vec<ItemId> {
    match item {
        ItemId::DataType(id) if model.types[id].anonymous => {
            model.reached_by(item).into_iter().flat_map(|part| named_parts(model, part)).collect()
        }
        _ => vec![item],
    }
}

fn members(model: &Model, item: ItemId) -> Vec<&Decl> {
    match item {
        ItemId::Class(id) => model.classes[id].attributes().map(|attribute| &attribute.decl).collect(),
        ItemId::Interaction(id) => model.interactions[id].parameters.iter().map(|parameter| &parameter.decl).collect(),
        // A module's copy of a standard datatype is no addition.
        ItemId::DataType(id) if model.types[id].package == PackageId::STANDARD => Vec::new(),
        ItemId::DataType(id) => match &model.types[id].kind {
            Kind::Enumeration(enumeration) => enumeration.enumerators.iter().map(|member| &member.decl).collect(),
            Kind::Record(record) => record.fields.iter().map(|member| &member.decl).collect(),
            Kind::Variant(variant) => variant.alternatives.iter().map(|member| &member.decl).collect(),
            Kind::Basic(_) | Kind::Simple(_) | Kind::Array(_) => Vec::new(),
        },
    }
}
