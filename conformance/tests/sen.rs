//! RPR 2, NETN 3 and Link 16 with Sen's mappings, against Sen's own model of them.

use std::collections::BTreeSet;

use fom_conformance::corpus;
use fom_model::Inputs;
use fom_model::model::{Decl, Kind, Mode, Model, PackageId, Payload};
use fom_model::vocabulary::fold;
use serde_json::Value;

/// Each fact that only Sen (`-`) or only this model (`+`) has, with the reason.
const INTENDED: &[(&str, &str)] = &[
    ("+struct hla.interactionroot", "HLA 4 lets a FOM add parameters to the root, so it has a struct"),
    ("+struct rpr.minefielddatainteraction", "Sen loses the interaction that shares its name with a class"),
    (
        "-struct rpr.munitiondetonation, +struct rpr.munitiondetonation, +struct rpr.munitiondetonationfull",
        "this version of Sen does not apply `<ignore>` to a packed struct",
    ),
    (
        "-struct rpr.articulatedpartsstruct, +struct rpr.articulatedpartsstruct, \
         -struct rpr.environmenttypestruct, +struct rpr.environmenttypestruct",
        "Sen renames the field `Class`, which is a keyword in C++",
    ),
    (
        "-struct netn.cancelrequestlog, +struct netn.loginteractioncancelrequest, \
         -struct netn.cancelrequesttmr, +struct netn.tmrinteractioncancelrequest, \
         -struct netn.capabilitiessupportedetr, +struct netn.etrsimconcapabilitiessupported, \
         -struct netn.capabilitiessupportedmrm, +struct netn.mrminteractioncapabilitiessupported, \
         -struct netn.querysupportedcapabilitiesetr, +struct netn.etrsimconquerysupportedcapabilities, \
         -struct netn.querysupportedcapabilitiesmrm, +struct netn.requestquerysupportedcapabilities, \
         -struct netn.requestmetoc, +struct netn.metocinteractionrequest, \
         -struct netn.requestmrm, +struct netn.mrminteractionrequest, \
         -struct netn.responsemetoc, +struct netn.metocinteractionresponse, \
         -struct netn.responsemrm, +struct netn.mrminteractionresponse",
        "namesakes get their distinguishing ancestor in front, where Sen puts their module behind",
    ),
];

/// Sen's spelling and ours coincide once case and separators are gone.
fn sen_name(name: &Value) -> String {
    let name = name.as_str().unwrap_or_default();
    name.trim_end_matches("NonSen").split('.').map(fold).collect::<Vec<_>>().join(".")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn sens_facts(inventory: &Value) -> BTreeSet<String> {
    let names = |items: &Value| list(items).iter().map(|item| sen_name(&item["name"])).collect::<Vec<_>>();
    let mut facts = BTreeSet::new();
    for package in inventory["packages"].as_object().unwrap().values() {
        for class in list(&package["classes"]) {
            let name = sen_name(&class["qualified"]);
            facts.insert(format!("class {name}: {} new{:?}", sen_name(&class["parent"]), names(&class["constructor"])));
            for property in list(&class["properties"]) {
                facts.insert(format!(
                    "property {name}.{}: {} {}",
                    sen_name(&property["name"]),
                    sen_name(&property["mode"]),
                    sen_name(&property["transport"])
                ));
            }
            for kind in ["method", "event"] {
                let members = list(&class[format!("{kind}s")]).iter();
                facts.extend(members.map(|m| {
                    format!(
                        "{kind} {name}.{}: {:?} {}",
                        sen_name(&m["name"]),
                        names(&m["args"]),
                        sen_name(&m["transport"])
                    )
                }));
            }
        }
        facts.extend(
            list(&package["structs"])
                .iter()
                .map(|s| format!("struct {}: {:?}", sen_name(&s["qualified"]), names(&s["fields"]))),
        );
        for enumeration in list(&package["enums"]) {
            let values: Vec<_> = list(&enumeration["enumerators"]).iter().map(|pair| pair[1].to_string()).collect();
            facts.insert(format!(
                "enum {}: {} {values:?}",
                sen_name(&enumeration["qualified"]),
                sen_name(&enumeration["underlying"])
            ));
        }
    }
    facts
}

fn our_facts(model: &Model) -> BTreeSet<String> {
    let qualified = |package: PackageId, name: &str| format!("{}.{}", model.packages[package].name, fold(name));
    let names = |decls: &mut dyn Iterator<Item = &Decl>| decls.map(|decl| fold(&decl.name)).collect::<Vec<_>>();
    let debug = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
    let class_name = |id| qualified(model.classes[id].package, model.classes[id].decl.rust.bare());
    let mut facts = BTreeSet::new();
    for (id, class) in model.classes.entries() {
        let (name, arguments) = (class_name(id), names(&mut model.constructor(id).map(|(_, p)| &p.decl)));
        facts.insert(format!("class {name}: {} new{arguments:?}", class.parent.map(class_name).unwrap_or_default()));
        for property in &class.properties {
            let mode = match property.mode {
                Mode::StaticReadWrite => "staticrw",
                Mode::StaticReadOnly => "staticro",
                Mode::DynamicReadOnly => "dynamicro",
                Mode::DynamicReadWrite => "dynamicrw",
            };
            facts.insert(format!(
                "property {name}.{}: {mode} {}",
                fold(&property.decl.name),
                debug(&property.transportation.to_many())
            ));
        }
        let transportation = |id| &model.interactions[id].transportation;
        let methods = class
            .methods
            .iter()
            .map(|m| ("method", &m.decl, m.interaction, &m.payload, transportation(m.interaction).to_one()));
        let events = class
            .events
            .iter()
            .map(|e| ("event", &e.decl, e.interaction, &e.payload, transportation(e.interaction).to_many()));
        for (kind, decl, interaction, payload, transport) in methods.chain(events) {
            let arguments = match payload {
                Payload::Arguments(_) => {
                    names(&mut model.handed_over(interaction, payload).into_iter().map(|p| &p.decl))
                }
                _ => vec!["args".to_owned()],
            };
            facts.insert(format!("{kind} {name}.{}: {arguments:?} {}", fold(&decl.name), debug(&transport)));
        }
    }
    for (id, interaction) in model.interactions.entries() {
        let fields = names(&mut model.parameters(id).into_iter().map(|p| &p.decl));
        facts.insert(format!("struct {}: {fields:?}", qualified(interaction.package, interaction.decl.rust.bare())));
    }
    for (id, reduced) in model.reduced.entries() {
        let fields =
            names(&mut model.handed_over(reduced.interaction, &Payload::Reduced(id)).into_iter().map(|p| &p.decl));
        facts.insert(format!(
            "struct {}: {fields:?}",
            qualified(model.interactions[reduced.interaction].package, reduced.rust.bare())
        ));
    }
    for datatype in model.types.iter().filter(|datatype| datatype.selected) {
        let name = qualified(datatype.package, &datatype.decl.name);
        match &datatype.kind {
            Kind::Record(record) => {
                facts.insert(format!("struct {name}: {:?}", names(&mut record.fields.iter().map(|f| &f.decl))))
            }
            Kind::Enumeration(enumeration) if !enumeration.is_boolean => {
                let values: Vec<_> = enumeration.enumerators.iter().map(|e| e.value().to_string()).collect();
                facts.insert(format!(
                    "enum {name}: {} {values:?}",
                    model.number(enumeration.representation).unwrap().number
                ))
            }
            _ => continue,
        };
    }
    facts
}

#[test]
fn the_model_agrees_with_sens_but_for_the_intended_differences() {
    let inputs = Inputs { mappings: vec![corpus::fom("sen-mappings.xml")], ..corpus::inputs(&corpus::headline()) };
    let (sens, ours) =
        (sens_facts(&corpus::json(&corpus::fom("sen-inventory.json"))), our_facts(&corpus::model(&inputs)));
    assert!(sens.intersection(&ours).count() > 1000);

    let subject = |sign: char, fact: &str| format!("{sign}{}", fact.split_once(':').unwrap().0);
    let found: BTreeSet<_> = sens
        .difference(&ours)
        .map(|f| subject('-', f))
        .chain(ours.difference(&sens).map(|f| subject('+', f)))
        .collect();
    let intended = INTENDED.iter().flat_map(|(facts, _reason)| facts.split(", ")).map(str::to_owned).collect();
    assert_eq!(found, intended, "{:#?}", sens.symmetric_difference(&ours).collect::<Vec<_>>());
}
