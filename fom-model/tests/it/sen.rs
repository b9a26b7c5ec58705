//! The habits of Sen's files, and the standard MIM under the rules of HLA Evolved.

use fom_model::model::{Mode, Returns};
use fom_model::vocabulary::Sharing;
use fom_model::{Build, DiagnosticKind, Inputs, Rules};

use crate::support::{build_with, clean, faults, model, property, sample, unnamed};

#[test]
fn a_return_may_say_that_its_method_is_deferred() {
    let inputs = sample("return-deferred");
    let kite = clean(&inputs);
    assert!(kite.classes[kite.find_class("Kite").unwrap()].methods[0].deferred);
    let module = std::fs::read_to_string(inputs.base.join("m/a.xml")).unwrap();
    let cases = [
        (r#"hlaInteraction="Reply" deferred="yes""#, true, true),
        (r#"dataType="HLAcount" deferred="true""#, true, true),
        (r#"dataType="HLAcount" deferred="no""#, false, true),
        (r#"deferred="true""#, true, false),
    ];
    for (attributes, deferred, answers) in cases {
        let mapping = format!(
            r#"<senMapping><class name="Kite"><method hlaInteraction="Ask"><return {attributes}/></method></class></senMapping>"#
        );
        let model = model(&[("p/a.xml", &module), ("map/m.xml", &mapping)]);
        let method = &model.classes[model.find_class("Kite").unwrap()].methods[0];
        assert_eq!((method.deferred, method.returns != Returns::Nothing), (deferred, answers), "{attributes}");
    }
}

#[test]
fn writeable_sharing_is_read_write() {
    let model = clean(&sample("sharing-writeable"));
    let height = property(&model, "Kite", "Height");
    assert_eq!((height.mode, height.sharing), (Mode::DynamicReadWrite, Sharing::PublishSubscribe));
}

#[test]
fn a_keyword_of_cpp_has_sens_suffix() {
    assert_eq!(property(&clean(&sample("sen-val-name")), "Kite", "Class").mode, Mode::DynamicReadWrite);
}

#[test]
fn under_evolved_a_module_may_not_contradict_the_mim() {
    clean(&sample("evolved-standard-transport"));
    let refused = Build::new(&Inputs { rules: Rules::Evolved, ..sample("evolved-standard-transport") });
    assert_eq!(
        faults(&refused),
        [
            "transportation `HLAreliable` contradicts the standard MIM in `<reliable>` | a.xml No",
            "dimension `HLAserviceGroup` contradicts the standard MIM in `<dataType>` | a.xml HLAcount",
            "dimension `HLAserviceGroup` contradicts the standard MIM in `<upperBound>` | a.xml 99",
        ]
    );
    assert!(refused.diagnostics.iter().all(|breach| breach.kind == DiagnosticKind::Rules));
    let tables = [
        r#"<objects><objectClass name="HLAobjectRoot" sharing="Publish"/></objects>"#,
        r#"<objects><objectClass name="HLAobjectRoot"><attribute name="HLAprivilegeToDeleteObject" dataType="HLAcount"/></objectClass></objects>"#,
        r#"<interactions><interactionClass name="HLAinteractionRoot" transportation="HLAbestEffort"/></interactions>"#,
        r#"<transportations><transportation name="HLAbestEffort" reliable="Yes"/></transportations>"#,
        r#"<dimensions><dimension name="HLAfederate" upperBound="10"/></dimensions>"#,
    ];
    for table in tables {
        let found =
            faults(&build_with(&[("p/a.xml", unnamed(table))], Inputs { rules: Rules::Evolved, ..Inputs::default() }));
        assert!(matches!(&found[..], [one] if one.contains("contradicts the standard MIM")), "{table}: {found:?}");
    }
}
