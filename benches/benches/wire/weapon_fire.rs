//! `WeaponFire`, beside what a careful programmer would write for it.

use std::hint::black_box;

use fom::Quantity;
use fom::wire::Encoded;
use fom_benches::model::prelude::*;
use fom_benches::model::rpr::{self, WeaponFire};

use crate::timing::compare;

pub fn report() {
    let mut fire = WeaponFire { quantity_fired: 2, ..Default::default() };
    fire.event_identifier.issuing_object_identifier = "jet-1".into();
    (fire.firing_object_identifier, fire.target_object_identifier) = ("jet-1".into(), "tank-17".into());
    let (mut encoded, mut written) = (Encoded::default(), Parameters::default());
    compare(
        "`WeaponFire`, beside code by hand: encode",
        1,
        || _ = black_box(black_box(&fire).encode_parameters(black_box(&mut encoded))),
        || _ = black_box(encode(black_box(&fire), black_box(&mut written))),
    );
    assert!(encoded.iter().flat_map(|(_, bytes)| bytes).eq(&written.bytes));
    compare(
        "`WeaponFire`, beside code by hand: decode",
        1,
        || _ = black_box(WeaponFire::from_parameters(black_box(&encoded))),
        || _ = black_box(decode(black_box(&encoded))),
    );
    assert_eq!(decode(&encoded), Some(fire));
}

/// Each parameter's name, and where its bytes end.
#[derive(Default)]
struct Parameters {
    ends: Vec<(&'static str, usize)>,
    bytes: Vec<u8>,
}

impl Parameters {
    fn put(&mut self, name: &'static str, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        self.ends.push((name, self.bytes.len()));
    }

    fn put_text(&mut self, name: &'static str, text: &str) -> Option<()> {
        text.bytes().all(|byte| matches!(byte, 1..=127)).then(|| {
            self.bytes.extend_from_slice(text.as_bytes());
            self.put(name, &[0]);
        })
    }
}

fn encode(fire: &WeaponFire, out: &mut Parameters) -> Option<()> {
    let WeaponFire { firing_location: at, initial_velocity_vector: v, munition_type: kind, .. } = fire;
    out.ends.clear();
    out.bytes.clear();
    out.bytes.extend_from_slice(&fire.event_identifier.event_count.to_be_bytes());
    out.put_text("EventIdentifier", &fire.event_identifier.issuing_object_identifier)?;
    out.put("FireControlSolutionRange", &fire.fire_control_solution_range.value().to_be_bytes());
    out.put("FireMissionIndex", &fire.fire_mission_index.to_be_bytes());
    out.put("FiringLocation", [at.x, at.y, at.z].map(|part| part.value().to_be_bytes()).as_flattened());
    out.put_text("FiringObjectIdentifier", &fire.firing_object_identifier)?;
    out.put("FuseType", &fire.fuse_type.value().to_be_bytes());
    let velocity = [v.x_velocity, v.y_velocity, v.z_velocity].map(|part| part.value().to_be_bytes());
    out.put("InitialVelocityVector", velocity.as_flattened());
    out.put_text("MunitionObjectIdentifier", &fire.munition_object_identifier)?;
    let [high, low] = kind.country_code.to_be_bytes();
    let kind = [kind.entity_kind, kind.domain, high, low, kind.category, kind.subcategory, kind.specific, kind.extra];
    out.put("MunitionType", &kind);
    out.put("QuantityFired", &fire.quantity_fired.to_be_bytes());
    out.put("RateOfFire", &fire.rate_of_fire.to_be_bytes());
    out.put_text("TargetObjectIdentifier", &fire.target_object_identifier)?;
    out.put("WarheadType", &fire.warhead_type.value().to_be_bytes());
    Some(())
}

/// It does not tell which parameters were absent, which favours it.
fn decode(parameters: &Encoded) -> Option<WeaponFire> {
    let mut fire = WeaponFire::default();
    for (name, bytes) in parameters {
        let short = || bytes.try_into().ok().map(u16::from_be_bytes);
        match name {
            "EventIdentifier" => {
                let (count, issuer) = bytes.split_first_chunk()?;
                fire.event_identifier.event_count = u16::from_be_bytes(*count);
                fire.event_identifier.issuing_object_identifier = text(issuer)?;
            }
            "FireControlSolutionRange" => {
                fire.fire_control_solution_range = Quantity::new(f32::from_be_bytes(bytes.try_into().ok()?));
            }
            "FireMissionIndex" => fire.fire_mission_index = u32::from_be_bytes(bytes.try_into().ok()?),
            "FiringLocation" => {
                let [x, y, z] = three(bytes)?.map(|part| Quantity::new(f64::from_be_bytes(part)));
                fire.firing_location = rpr::WorldLocationStruct { x, y, z };
            }
            "FiringObjectIdentifier" => fire.firing_object_identifier = text(bytes)?,
            "FuseType" => fire.fuse_type = rpr::FuseTypeEnum16::from_value(short()?),
            "InitialVelocityVector" => {
                let [x, y, z] = three(bytes)?.map(|part| Quantity::new(f32::from_be_bytes(part)));
                fire.initial_velocity_vector =
                    rpr::VelocityVectorStruct { x_velocity: x, y_velocity: y, z_velocity: z };
            }
            "MunitionObjectIdentifier" => fire.munition_object_identifier = text(bytes)?,
            "MunitionType" => {
                let [entity_kind, domain, high, low, category, subcategory, specific, extra] = bytes.try_into().ok()?;
                let country_code = u16::from_be_bytes([high, low]);
                fire.munition_type =
                    rpr::EntityTypeStruct { entity_kind, domain, country_code, category, subcategory, specific, extra };
            }
            "QuantityFired" => fire.quantity_fired = short()?,
            "RateOfFire" => fire.rate_of_fire = short()?,
            "TargetObjectIdentifier" => fire.target_object_identifier = text(bytes)?,
            "WarheadType" => fire.warhead_type = rpr::WarheadTypeEnum16::from_value(short()?),
            _ => {}
        }
    }
    Some(fire)
}

fn three<const N: usize>(bytes: &[u8]) -> Option<[[u8; N]; 3]> {
    let (parts, []) = bytes.as_chunks() else { return None };
    parts.try_into().ok()
}

fn text(bytes: &[u8]) -> Option<String> {
    let text = std::ffi::CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok()?;
    text.is_ascii().then(|| text.to_owned())
}
