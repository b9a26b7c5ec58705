//! `only` and `crate`.

mod facade {
    pub use fom as runtime;
}

mod selected {
    fom::fom!(
        dirs = ["tests/foms/base", "tests/foms/derived", "tests/foms/names"],
        only = ["Entity.Rock", "Lift", "names.RadioInteraction", "HLAhandleList"],
        crate = super::facade::runtime,
    );
}

mod relative {
    use super::facade;

    fom::fom!(dirs = "tests/foms/base" as r#type, crate = facade::runtime);
}

use selected::{derived, hla, names, prelude::*};

#[test]
fn only_generates_the_named_items_with_all_that_they_reach() {
    assert_eq!(
        hla::AnyObject::CLASSES.iter().map(|class| class.name).collect::<Vec<_>>(),
        ["HLAobjectRoot", "Entity", "Rock"]
    );
    let interactions: Vec<_> = hla::AnyInteraction::INTERACTIONS.iter().map(|interaction| interaction.name).collect();
    assert_eq!(interactions, ["HLAinteractionRoot", "Message", "Lift", "Radio"]);
    assert_eq!(hla::HlAhandleList::default(), Vec::<Vec<u8>>::new());
}

#[test]
fn names_do_not_depend_on_the_selection() {
    assert_eq!(names::RadioInteraction::META.name, "Radio");
}

#[test]
fn the_run_time_crate_may_have_another_path() {
    #[derive(facade::runtime::Object)]
    #[fom(crate = facade::runtime)]
    struct Boulder(derived::RockBase);

    assert_eq!(Boulder(derived::RockBase::new("boulder", 3)).serial(), 3);
    assert_eq!(relative::r#type::EntityBase::new("entity", 4).name(), "entity");
}
