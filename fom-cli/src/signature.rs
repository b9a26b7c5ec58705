//! Types and members as a Rust user writes them.

use fom_model::model::{
    Container, Enumeration, Enumerator, Event, InteractionId, Kind, Method, Model, Payload, Returns, TypeId,
};

/// A datatype where it is used, without its package.
pub fn type_name(model: &Model, id: TypeId) -> String {
    if model.is_spelt_out(id) { aliased(model, id) } else { model.types[id].decl.rust.to_string() }
}

/// What the alias of a basic representation, simple type, boolean or array stands for.
pub fn aliased(model: &Model, id: TypeId) -> String {
    match &model.types[id].kind {
        Kind::Basic(basic) => basic.number.to_string(),
        Kind::Simple(simple) => match simple.unit.zip(model.number(id)) {
            Some((unit, basic)) => format!("Quantity<{}, {}>", basic.number, unit.name),
            None => type_name(model, simple.representation),
        },
        Kind::Array(array) => {
            let (element, max) = (type_name(model, array.element), array.cardinality.max());
            match array.container {
                Container::String => "String".to_owned(),
                Container::Vec => format!("Vec<{element}>"),
                Container::Inline => format!("BoundedVec<{element}, {max}>"),
                Container::Heap => format!("BoundedVec<{element}, {max}, Vec<{element}>>"),
            }
        }
        _ => "bool".to_owned(),
    }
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
