//! The order of datatypes, and the cycles that no Rust type can have.

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::{Array, Container, Kind, Model, Table, TypeId};

/// Every datatype after those that it holds by value. `None` after a cycle or too long a chain.
///
/// A record or variant may hold itself in an array that can be empty, as a tree does.
pub(super) fn parts_first(model: &Model, diagnostics: &mut Vec<Diagnostic>) -> Option<Vec<TypeId>> {
    let is_indirect = |kind: &Kind| matches!(kind, Kind::Array(Array { container: Container::Vec, cardinality, .. }) if cardinality.min() == 0);
    let is_alias = |kind: &Kind| matches!(kind, Kind::Simple(_) | Kind::Array(_));
    let by_value = walk(model, |kind| !is_indirect(kind));
    let cycles = if by_value.cycles.is_empty() { walk(model, is_alias).cycles } else { by_value.cycles };
    if !cycles.is_empty() {
        diagnostics.extend(cycles.iter().map(|cycle| contains_itself(model, cycle)));
        return None;
    }
    let all = walk(model, |_| true);
    let mut depths: Table<TypeId, usize> = model.types.iter().map(|_| 0).collect();
    for &id in &all.order {
        depths[id] = 1 + model.types[id].kind.parts().into_iter().map(|part| depths[part]).max().unwrap_or(0);
        if depths[id] > limits::TYPE_DEPTH {
            let decl = &model.types[id].decl;
            diagnostics.push(
                Diagnostic::error(format!("`{}` nests datatypes more than {} deep", decl.name, limits::TYPE_DEPTH))
                    .at(decl.span, "past the limit")
                    .help("flatten the chain of types"),
            );
            return None;
        }
    }
    Some(if all.cycles.is_empty() { all.order } else { by_value.order })
}

struct Walk {
    order: Vec<TypeId>,
    /// The types along each cycle.
    cycles: Vec<Vec<TypeId>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    New,
    Open,
    Done,
}

/// Depth first through the parts of the types that `follow` accepts, on a stack of its own: the
/// depth is not yet known to be within the limit.
fn walk(model: &Model, follow: impl Fn(&Kind) -> bool) -> Walk {
    let parts = |id: TypeId| Some(&model.types[id].kind).filter(|kind| follow(kind)).map_or(Vec::new(), Kind::parts);
    let mut visits: Table<TypeId, Visit> = model.types.iter().map(|_| Visit::New).collect();
    let mut walk = Walk { order: Vec::new(), cycles: Vec::new() };
    let mut stack: Vec<(TypeId, Vec<TypeId>)> = Vec::new();
    let mut starts = model.types.ids();
    loop {
        let next = match stack.last_mut() {
            Some((_, pending)) => pending.pop(),
            None => starts.next(),
        };
        match next.map(|id| (id, visits[id])) {
            Some((id, Visit::New)) => {
                visits[id] = Visit::Open;
                stack.push((id, parts(id)));
            }
            Some((id, Visit::Open)) if walk.cycles.len() < limits::SHOWN_DIAGNOSTICS => {
                let cycle: Vec<_> = stack.iter().map(|(open, _)| *open).skip_while(|&open| open != id).collect();
                walk.cycles.extend((!walk.cycles.contains(&cycle)).then_some(cycle));
            }
            Some(_) => {}
            None => {
                let Some((id, _)) = stack.pop() else { return walk };
                visits[id] = Visit::Done;
                walk.order.push(id);
            }
        }
    }
}

fn contains_itself(model: &Model, cycle: &[TypeId]) -> Diagnostic {
    const SHOWN_STEPS: usize = 4;
    let decl = |id: TypeId| &model.types[id].decl;
    let error = Diagnostic::error(format!("datatype `{}` contains itself", decl(cycle[0]).name))
        .help("break the cycle; a record or variant may hold itself only inside a `Dynamic` array");
    let steps = cycle.iter().zip(cycle.iter().cycle().skip(1)).take(SHOWN_STEPS);
    steps.fold(error, |error, (&outer, &inner)| error.at(decl(outer).span, format!("contains `{}`", decl(inner).name)))
}
