//! The order of datatypes, and the cycles that no Rust type can have.

use std::collections::HashMap;

use super::context::Context;
use super::flaws::Gravity;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::{Array, Container, Kind, Model, Table, TypeId};

/// The links of a cycle that its error shows.
const SHOWN_STEPS: usize = 4;

/// Every datatype after those that it holds by value.
///
/// A record or variant may hold itself in an array that can be empty, as a tree does. Any other cycle, and a
/// chain that is too long, is cut with a flawed stand-in, so that the later stages can find their own faults.
pub(super) fn parts_first(cx: &mut Context<'_, '_>) -> Vec<TypeId> {
    let is_direct = |kind: &Kind| !matches!(kind, Kind::Array(Array { container: Container::Vec, cardinality, .. }) if cardinality.min() == 0);
    cut_cycles(cx, is_direct);
    cut_cycles(cx, |kind| matches!(kind, Kind::Simple(_) | Kind::Array(_)));
    cut_long_chains(cx);
    let all = walk(&cx.model, |_| true);
    if all.cycles.is_empty() { all.order } else { walk(&cx.model, is_direct).order }
}

fn cut_cycles(cx: &mut Context<'_, '_>, follow: fn(&Kind) -> bool) {
    let mut cuts = HashMap::new();
    for Cycle { start, last } in walk(&cx.model, follow).cycles {
        let decl = |id: TypeId| &cx.model.types[id].decl;
        let name = decl(start[0]).name.clone();
        let error = Diagnostic::error(format!("datatype `{name}` contains itself"))
            .help("break the cycle; a record or variant may hold itself only inside a `Dynamic` array");
        let steps = start.iter().zip(start.iter().cycle().skip(1)).take(SHOWN_STEPS);
        let error = steps.fold(error, |error, (&outer, &inner)| {
            error.at(decl(outer).span, format!("contains `{}`", decl(inner).name))
        });
        let stand_in = cx.stand_in(&name);
        cx.flaws.add(stand_in, Gravity::Broken, error);
        cuts.insert((last, start[0]), stand_in);
    }
    for id in cx.model.types.ids() {
        cx.model.types[id].kind.replace_parts(|part| cuts.get(&(id, part)).copied());
    }
}

fn cut_long_chains(cx: &mut Context<'_, '_>) {
    let mut depths: Table<TypeId, usize> = cx.model.types.iter().map(|_| 0).collect();
    // The types past the limit share the stand-in, and so the error, of the first on their chain.
    let mut stand_ins: HashMap<TypeId, TypeId> = HashMap::new();
    for id in walk(&cx.model, |_| true).order {
        let parts = cx.model.types[id].kind.parts();
        depths[id] = 1 + parts.iter().map(|&part| depths[part]).max().unwrap_or(0);
        if depths[id] <= limits::TYPE_DEPTH {
            continue;
        }
        let stand_in = parts.iter().find_map(|part| stand_ins.get(part).copied()).unwrap_or_else(|| {
            let decl = cx.model.types[id].decl.clone();
            let error =
                Diagnostic::error(format!("`{}` nests datatypes more than {} deep", decl.name, limits::TYPE_DEPTH))
                    .at(decl.span, "past the limit")
                    .help("flatten the chain of types");
            let stand_in = cx.stand_in(&decl.name);
            cx.flaws.add(stand_in, Gravity::Broken, error);
            stand_in
        });
        stand_ins.insert(id, stand_in);
        cx.model.types[id].kind.replace_parts(|part| (depths[part] >= limits::TYPE_DEPTH).then_some(stand_in));
    }
}

struct Walk {
    order: Vec<TypeId>,
    cycles: Vec<Cycle>,
}

struct Cycle {
    /// Its first types, enough for [`SHOWN_STEPS`].
    start: Vec<TypeId>,
    /// The type that leads back to the first.
    last: TypeId,
}

#[derive(Clone, Copy)]
enum Visit {
    New,
    /// At this position on the stack.
    Open(usize),
    Done,
}

/// Depth first through the parts of the types that `follow` accepts, on a stack of its own: the
/// depth is not yet known to be within the limit.
fn walk(model: &Model, follow: fn(&Kind) -> bool) -> Walk {
    let parts = |id: TypeId| {
        let mut parts = Some(&model.types[id].kind).filter(|kind| follow(kind)).map_or(Vec::new(), Kind::parts);
        parts.sort_unstable();
        parts.dedup();
        parts
    };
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
                visits[id] = Visit::Open(stack.len());
                stack.push((id, parts(id)));
            }
            Some((_, Visit::Open(position))) => {
                let start = stack[position..].iter().take(SHOWN_STEPS + 1).map(|&(open, _)| open).collect();
                walk.cycles.extend(stack.last().map(|&(last, _)| Cycle { start, last }));
            }
            Some((_, Visit::Done)) => {}
            None => {
                let Some((id, _)) = stack.pop() else { return walk };
                visits[id] = Visit::Done;
                walk.order.push(id);
            }
        }
    }
}
