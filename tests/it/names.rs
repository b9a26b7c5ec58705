//! Names that need more than a change of case.

use crate::STEP;
use crate::model::{names, prelude::*};

#[test]
fn colliding_enumerators_are_numbered_and_the_first_keeps_its_name() {
    use names::Option::{A1, A1_2, A1_3, N7_62mm, None, Self_, Unlisted2, Wind, Wind2};
    assert_eq!(
        [A1, A1_2, A1_3, Self_, N7_62mm, None, Unlisted2, Wind, Wind2].map(names::Option::value),
        [1, 2, 3, 4, 5, 6, 7, 8, 9]
    );
    assert_eq!([A1, A1_2, A1_3].map(|option| option.to_string()), ["A-1", "A_1", "A.1"]);
}

#[test]
fn a_datatype_keeps_its_name_against_a_class_and_an_interaction() {
    assert_eq!(names::Radio::default().r#gen, Vec::new());
    assert_eq!(names::RadioObjectBase::META.name, "Radio");
    assert_eq!(names::RadioInteraction::META.name, "Radio");
}

#[test]
fn a_class_does_not_collide_with_the_base_of_another() {
    assert_eq!(names::AirBase::META.name, "Air");
    assert_eq!(names::AirBaseObjectBase::META.name, "AirBase");
}

#[test]
fn namesakes_get_their_distinguishing_ancestor() {
    assert_eq!(names::MetocInteractionRequest::META.path, "HLAinteractionRoot.METOC_Interaction.Request");
    assert_eq!(names::MrmInteractionRequest::META.path, "HLAinteractionRoot.MRM_Interaction.Request");
}

#[test]
fn properties_keep_clear_of_keywords_and_of_each_other() {
    let mut radio = names::NetnRadioBase::new("radio", 1);
    radio.set_next_type(2);
    radio.set_next_commit_attr(3);
    radio.set_next_rti_id_attr(4);
    radio.set_next_self_(5);
    radio.set_next_speed(6);
    radio.set_next_next_speed_2(7);
    radio.set_next_speed_3(true);
    radio.commit(STEP);
    let values = [radio.name_attr(), radio.r#type(), radio.commit_attr(), radio.rti_id_attr(), radio.self_()];
    assert_eq!(values, [1, 2, 3, 4, 5]);
    assert_eq!((radio.name(), radio.speed(), radio.next_speed_2(), radio.speed_3()), ("radio", 6, 7, true));
}

#[test]
fn names_of_the_standard_library_digits_and_other_alphabets_just_work() {
    let text: names::String = "tak".to_owned();
    assert_eq!(names::Zgłoszenie { treść: text }.treść, "tak");
    assert_eq!(names::N2dPosition::default().n1st, 0);
    assert_eq!(format!("{:?}", names::SpatialFpStruct {}), "SpatialFpStruct");
    assert_eq!((&names::BoxBase::new("box") as &dyn names::Box).name(), "box");
}
