//! Types and members as a Rust user writes them.

use fom_model::model::{
    Bound, Case, Enumeration, Enumerator, Event, InteractionId, Method, Model, Payload, Returns, RustType, TypeId,
    Variant,
};

/// A datatype where it is used, without its package.
pub fn type_name(model: &Model, id: TypeId) -> String {
    spell(model, model.rust_type(id))
}

/// What the alias of a basic representation, simple type, boolean or array stands for.
pub fn aliased(model: &Model, id: TypeId) -> String {
    spell(model, model.aliased_type(id))
}

fn spell(model: &Model, ty: RustType) -> String {
    let arguments = |Bound { element, max, is_on_heap }| {
        let element = type_name(model, element);
        if is_on_heap { format!("{element}, {max}, Vec<{element}>") } else { format!("{element}, {max}") }
    };
    match ty {
        RustType::Bool => "bool".to_owned(),
        RustType::Number(number) => number.to_string(),
        RustType::Quantity(number, unit) => format!("Quantity<{number}, {}>", unit.name),
        RustType::String => "String".to_owned(),
        RustType::Bytes => "Vec<u8>".to_owned(),
        RustType::Vec(element) => format!("Vec<{}>", type_name(model, element)),
        RustType::BoundedVec(bound) => format!("BoundedVec<{}>", arguments(bound)),
        RustType::FixedArray(bound) => format!("FixedArray<{}>", arguments(bound)),
        RustType::Named(id) => model.types[id].decl.rust.to_string(),
    }
}

/// One variant of a variant record's enum, as in `Salary(Rank, Height)`.
pub fn case(model: &Model, variant: &Variant, case: Case<'_>) -> String {
    let fields: Vec<_> = model.case_fields(variant, case).into_iter().map(|ty| spell(model, ty)).collect();
    if fields.is_empty() { case.name().to_string() } else { format!("{}({})", case.name(), fields.join(", ")) }
}

/// A variant of an enum or, for a boolean, `true` or `false`.
pub fn enumerator(enumeration: &Enumeration, enumerator: &Enumerator) -> String {
    if enumeration.is_boolean { (enumerator.value() != 0).to_string() } else { enumerator.decl.rust.to_string() }
}

/// The type of a property or a parameter.
pub fn member_type(model: &Model, id: TypeId, optional: bool) -> String {
    let name = type_name(model, id);
    if optional { format!("Option<{name}>") } else { name }
}

/// `name: Type, …` for what a method or an event hands over.
fn arguments(model: &Model, interaction: InteractionId, payload: &Payload) -> String {
    match payload {
        Payload::Whole => format!("arguments: {}", model.interactions[interaction].decl.rust),
        Payload::Reduced(id) => format!("arguments: {}", model.reduced[*id].rust),
        Payload::Arguments(_) => {
            let parameters = model.handed_over(interaction, payload).into_iter();
            let typed = parameters.map(|p| format!("{}: {}", p.decl.rust, member_type(model, p.datatype, p.optional)));
            typed.collect::<Vec<_>>().join(", ")
        }
    }
}

/// As in `request(area: Area) -> Reply<Condition>`.
pub fn method(model: &Model, method: &Method) -> String {
    let answer = match method.returns {
        Returns::Nothing => "()".to_owned(),
        Returns::DataType(id) => type_name(model, id),
        Returns::Whole(id) => model.interactions[id].decl.rust.to_string(),
        Returns::Reduced(id) => model.reduced[id].rust.to_string(),
    };
    let returned = if method.local { format!("Result<{answer}, CallError>") } else { format!("Reply<{answer}>") };
    format!("{}({}) -> {returned}", method.decl.rust, arguments(model, method.interaction, &method.payload))
}

/// As in `collision(mass: Mass)`, which has `on_collision` and `emit_collision`.
pub fn event(model: &Model, event: &Event) -> String {
    format!("{}({})", event.decl.rust, arguments(model, event.interaction, &event.payload))
}
