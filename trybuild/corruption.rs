#![allow(unused_mut)]

fom::fom!(dirs = ["$FOM_CASES/../tests/foms/ships"]);
use prelude::*;

fn swap_parents(mut ferry: ships::FerryBase, mut yacht: ships::YachtBase) {
    std::mem::swap(&mut *ferry, &mut *yacht);
}

fn assign_parent(mut ferry: ships::FerryBase) {
    *ferry = ships::ShipBase::discovered("ship");
}

fn assign_through_view(mut object: hla::AnyObject) {
    *object.view_mut::<ships::ShipBase>().unwrap() = ships::ShipBase::discovered("ship");
}

fn misspelt_key(ferry: ships::FerryBase) -> bool {
    ferry.is_set(ships::FerryBase::DORS)
}

fn main() {}
