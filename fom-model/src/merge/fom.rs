//! The merged FOM.

use std::collections::HashSet;

use super::agreement;
use super::item::{Declaration, Item};
use super::unite::{Uniter, children};
use crate::dependencies::Dependencies;
use crate::diagnostic::Diagnostic;
use crate::inputs::Mom;
use crate::omt::{DATATYPE_TABLES, Module, Role, Tag, mim};

/// Every table of the OMT, merged. Rows are in order of first appearance.
#[derive(Clone, Debug)]
pub struct Fom<'a> {
    /// The modules, then the extensions, then the built-in MIM.
    pub modules: &'a [Module],
    /// Who depends on whom.
    pub dependencies: Dependencies,
    /// `HLAobjectRoot`, if any module has classes. The MOM is below it where a module repeats it.
    pub object_root: Option<Item<'a>>,
    /// `HLAinteractionRoot`, if any module has interactions.
    pub interaction_root: Option<Item<'a>>,
    /// The datatypes, the standard ones included.
    pub datatypes: Vec<Item<'a>>,
    /// The dimensions.
    pub dimensions: Vec<Item<'a>>,
    /// The rows of the time table.
    pub time: Vec<Item<'a>>,
    /// The user-supplied tags.
    pub tags: Vec<Item<'a>>,
    /// The synchronization points.
    pub synchronizations: Vec<Item<'a>>,
    /// The transportations that modules declare.
    pub transportations: Vec<Item<'a>>,
    /// The switches.
    pub switches: Vec<Item<'a>>,
    /// The update rates.
    pub update_rates: Vec<Item<'a>>,
    /// The rows of the service usage table.
    pub services: Vec<Item<'a>>,
    /// The notes.
    pub notes: Vec<Item<'a>>,
    /// The `<basicData>` rows that name a standard datatype of another kind. The standard's own stands instead.
    pub restated: Vec<Declaration<'a>>,
}

impl<'a> Fom<'a> {
    /// Unites `modules`. Declarations that disagree are errors; the owner's then stands.
    pub(crate) fn merge(
        modules: &'a [Module],
        dependencies: Dependencies,
        mom: Mom,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let roots: Vec<_> = modules.iter().map(|module| Declaration { module, element: &module.root }).collect();
        let tables = |table: Tag| children(&roots, |tag| *tag == table);
        let type_tables = children(&tables(Tag::DataTypes), |_| true);
        let mut datatypes = children(&type_tables, |tag| DATATYPE_TABLES.iter().any(|(_, row)| row == tag));
        let restated = extract_restated(&mut datatypes);

        let mut uniter = Uniter { dependencies: &dependencies, diagnostics };
        let datatypes = uniter.unite(datatypes);
        let mut rows = |table: Tag| uniter.unite(children(&tables(table), |_| true));
        let fom = Self {
            modules,
            datatypes,
            restated,
            object_root: rows(Tag::Objects).pop(),
            interaction_root: rows(Tag::Interactions).pop(),
            dimensions: rows(Tag::Dimensions),
            time: rows(Tag::Time),
            tags: rows(Tag::Tags),
            synchronizations: rows(Tag::Synchronizations),
            transportations: rows(Tag::Transportations),
            switches: rows(Tag::Switches),
            update_rates: rows(Tag::UpdateRates),
            services: rows(Tag::ServiceUtilization),
            notes: rows(Tag::Notes),
            dependencies,
        };
        let checked = fom.object_root.iter().chain(&fom.interaction_root).chain(&fom.datatypes);
        for item in checked.chain(&fom.transportations) {
            agreement::check(item, None, mom, diagnostics);
        }
        fom
    }

    /// How much the FOM holds, without the standard MIM's own content and the two roots.
    pub fn counts(&self) -> Counts {
        let own_types = || self.datatypes.iter().filter(|datatype| !datatype.is_standard());
        let tree = |root: &Option<Item<'_>>, member| root.as_ref().map_or((0, 0), |root| count_below(root, &member));
        let (object_classes, attributes) = tree(&self.object_root, Tag::Attribute);
        let (interactions, parameters) = tree(&self.interaction_root, Tag::Parameter);
        Counts {
            object_classes,
            attributes,
            interactions,
            parameters,
            datatypes: own_types().count(),
            enumerators: own_types().flat_map(|datatype| datatype.members_with(&Tag::Enumerator)).count(),
        }
    }

    /// The modules and extensions that were read from files.
    pub fn written_modules(&self) -> impl Iterator<Item = &'a Module> {
        self.modules.iter().filter(|module| module.role != Role::Mim)
    }
}

/// Some tools declare every standard datatype that a FOM uses as a basic representation.
fn extract_restated<'a>(datatypes: &mut Vec<Declaration<'a>>) -> Vec<Declaration<'a>> {
    let is_basic = |declaration: &Declaration<'_>| declaration.element.tag == Tag::BasicData;
    let built_in =
        datatypes.iter().filter(|declaration| declaration.module.role == Role::Mim && !is_basic(declaration));
    let names: HashSet<_> = built_in.map(|declaration| declaration.element.name()).collect();
    datatypes
        .extract_if(.., |declaration| is_basic(declaration) && names.contains(declaration.element.name()))
        .collect()
}

/// The classes below `class`, and the members of it and of them.
fn count_below(class: &Item<'_>, member: &Tag) -> (usize, usize) {
    let own = class.members_with(member).filter(|member| !mim::is_privilege(member.name())).count();
    (class.subclasses.iter().filter(|subclass| !subclass.is_manager_below(class)))
        .map(|subclass| count_below(subclass, member))
        .fold((0, own), |(classes, members), below| (classes + 1 + below.0, members + below.1))
}

/// The size of a FOM. A member counts once, where it is declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Object classes.
    pub object_classes: usize,
    /// Attributes.
    pub attributes: usize,
    /// Interactions.
    pub interactions: usize,
    /// Parameters.
    pub parameters: usize,
    /// Datatypes, basic representations included.
    pub datatypes: usize,
    /// Enumerators.
    pub enumerators: usize,
}
