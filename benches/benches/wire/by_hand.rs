//! The baselines: what a careful programmer would write for these types, with fixed offsets and one
//! check of the length.

use fom::Quantity;
use fom_benches::model::rpr::{self, EntityTypeStruct, SpatialVariantStruct, WorldLocationStruct};

#[expect(clippy::trivially_copy_pass_by_ref, clippy::unnecessary_wraps, reason = "as every encoder here")]
pub fn encode_entity_type(value: &EntityTypeStruct, out: &mut Vec<u8>) -> Option<()> {
    let [high, low] = value.country_code.to_be_bytes();
    out.extend_from_slice(&[
        value.entity_kind,
        value.domain,
        high,
        low,
        value.category,
        value.subcategory,
        value.specific,
        value.extra,
    ]);
    Some(())
}

pub fn decode_entity_type(bytes: &[u8], value: &mut EntityTypeStruct) -> Option<()> {
    let [entity_kind, domain, high, low, category, subcategory, specific, extra] = *<&[u8; 8]>::try_from(bytes).ok()?;
    let country_code = u16::from_be_bytes([high, low]);
    *value = EntityTypeStruct { entity_kind, domain, country_code, category, subcategory, specific, extra };
    Some(())
}

/// It fills an array on the stack and appends it once. It knows only the alternative that is measured, which favours it.
pub fn encode_spatial(value: &SpatialVariantStruct, out: &mut Vec<u8>) -> Option<()> {
    let SpatialVariantStruct::DrmRvw(spatial) = value else { return None };
    let rpr::SpatialRvStruct {
        world_location: at,
        orientation: o,
        velocity_vector: v,
        acceleration_vector: a,
        angular_velocity: w,
        ..
    } = spatial;
    let mut bytes = [0; 84];
    bytes[0] = 4;
    bytes[8..16].copy_from_slice(&at.x.value().to_be_bytes());
    bytes[16..24].copy_from_slice(&at.y.value().to_be_bytes());
    bytes[24..32].copy_from_slice(&at.z.value().to_be_bytes());
    bytes[32] = spatial.is_frozen.into();
    let floats = [
        [o.psi.value(), o.theta.value(), o.phi.value()],
        [v.x_velocity.value(), v.y_velocity.value(), v.z_velocity.value()],
        [a.x_acceleration.value(), a.y_acceleration.value(), a.z_acceleration.value()],
        [w.x_angular_velocity.value(), w.y_angular_velocity.value(), w.z_angular_velocity.value()],
    ];
    for (slot, float) in bytes[36..].as_chunks_mut().0.iter_mut().zip(floats.as_flattened()) {
        *slot = float.to_be_bytes();
    }
    out.extend_from_slice(&bytes);
    Some(())
}

pub fn decode_spatial(bytes: &[u8], value: &mut SpatialVariantStruct) -> Option<()> {
    fn single<U: fom::Unit>(bytes: &[u8; 84], at: usize) -> Quantity<f32, U> {
        Quantity::new(f32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]))
    }
    let b = <&[u8; 84]>::try_from(bytes).ok().filter(|bytes| bytes[0] == 4)?;
    let double = |index: usize| Quantity::new(f64::from_be_bytes(b.as_chunks().0[index]));
    *value = SpatialVariantStruct::DrmRvw(rpr::SpatialRvStruct {
        world_location: WorldLocationStruct { x: double(1), y: double(2), z: double(3) },
        is_frozen: b[32] != 0,
        orientation: rpr::OrientationStruct { psi: single(b, 36), theta: single(b, 40), phi: single(b, 44) },
        velocity_vector: rpr::VelocityVectorStruct {
            x_velocity: single(b, 48),
            y_velocity: single(b, 52),
            z_velocity: single(b, 56),
        },
        acceleration_vector: rpr::AccelerationVectorStruct {
            x_acceleration: single(b, 60),
            y_acceleration: single(b, 64),
            z_acceleration: single(b, 68),
        },
        angular_velocity: rpr::AngularVelocityVectorStruct {
            x_angular_velocity: single(b, 72),
            y_angular_velocity: single(b, 76),
            z_angular_velocity: single(b, 80),
        },
    });
    Some(())
}

pub fn encode_event(event: &rpr::EventIdentifierStruct, out: &mut Vec<u8>) -> Option<()> {
    let issuer = Some(&event.issuing_object_identifier).filter(|name| name.is_ascii() && !name.contains('\0'))?;
    out.extend_from_slice(&event.event_count.to_be_bytes());
    out.extend_from_slice(issuer.as_bytes());
    out.push(0);
    Some(())
}

pub fn decode_event(bytes: &[u8], event: &mut rpr::EventIdentifierStruct) -> Option<()> {
    let (count, rest) = bytes.split_first_chunk()?;
    let issuer = &rest[..rest.iter().position(|&byte| byte == 0)?];
    event.event_count = u16::from_be_bytes(*count);
    str::from_utf8(issuer).ok().filter(|name| name.is_ascii())?.clone_into(&mut event.issuing_object_identifier);
    Some(())
}

pub fn encode_locations(locations: &[WorldLocationStruct], out: &mut Vec<u8>) -> Option<()> {
    out.reserve(8 + 24 * locations.len());
    out.extend_from_slice(&u32::try_from(locations.len()).ok()?.to_be_bytes());
    out.extend_from_slice(&[0; 4]);
    for at in locations {
        out.extend_from_slice([at.x, at.y, at.z].map(|meters| meters.value().to_be_bytes()).as_flattened());
    }
    Some(())
}

pub fn decode_locations(bytes: &[u8], locations: &mut Vec<WorldLocationStruct>) -> Option<()> {
    let count = u32::from_be_bytes(*bytes.first_chunk()?) as usize;
    let triples = bytes.get(8..)?.as_chunks().0.as_chunks::<3>().0.get(..count)?;
    locations.clear();
    locations.extend(triples.iter().map(|triple| WorldLocationStruct::from(triple.map(f64::from_be_bytes))));
    Some(())
}

pub fn encode_unicode(text: &str, out: &mut Vec<u8>) -> Option<()> {
    let start = out.len();
    out.extend_from_slice(&[0; 4]);
    for unit in text.encode_utf16() {
        out.extend_from_slice(&unit.to_be_bytes());
    }
    let count = u32::try_from((out.len() - start - 4) / 2).ok()?;
    out[start..start + 4].copy_from_slice(&count.to_be_bytes());
    Some(())
}

pub fn decode_unicode(bytes: &[u8], text: &mut String) -> Option<()> {
    let (count, rest) = bytes.split_first_chunk()?;
    let units = rest.as_chunks().0.get(..u32::from_be_bytes(*count) as usize)?;
    text.clear();
    for character in char::decode_utf16(units.iter().map(|unit| u16::from_be_bytes(*unit))) {
        text.push(character.ok()?);
    }
    Some(())
}
