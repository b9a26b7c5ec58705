//! Code grows with the XML and not with its nesting. If each level were inlined into the next, these would not build.

mod records {
    fom::fom!(dirs = ["tests/values/nested_records" as m]);

    use prelude::*;

    #[test]
    fn sixteen_levels_of_two_fields() {
        let bytes: Vec<u8> = (0..=u16::MAX).map(|offset| offset.to_be_bytes()[0]).collect();
        let record = m::R16::from_bytes(&bytes).unwrap();
        assert_eq!(record.f1.f0.f0.f0.f0.f0.f0.f1.f0.f0.f0.f0.f0.f0.f0.f0.a, 0b1000_0001);
        assert_eq!(record.to_bytes().unwrap(), bytes);
    }
}

mod variants {
    fom::fom!(dirs = ["tests/values/nested_variants" as m]);

    use prelude::*;

    #[test]
    fn eight_levels_of_three_alternatives() {
        let inner = m::R4::A(m::R3::C(m::R2::B(m::R1::A(m::R0 { a: 7 }))));
        let variant = m::R8::B(m::R7::A(m::R6::C(m::R5::B(inner))));
        let mut bytes = [1, 0, 2, 1, 0, 2, 1, 0].map(i32::to_be_bytes).concat();
        bytes.push(7);
        assert_eq!((variant.to_bytes().unwrap(), m::R8::from_bytes(&bytes)), (bytes, Ok(variant)));
    }
}
