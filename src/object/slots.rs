//! The slots of one object, by index.

use std::sync::OnceLock;

use crate::codec::special::Unencodable;
use crate::meta::class::Attribute;
use crate::meta::{Class, Delivery, Mode, Order, Ownership, Property, Sharing, Transport, UpdateType};
use crate::slot::{Slot, slot};

/// The root's one property. It is no HLA attribute, so it has the slot after the last of those, and never travels.
static RTI_ID: Attribute = Attribute {
    property: Property {
        name: "rtiId",
        rust_name: "rti_id",
        data_type: "HLAunicodeString",
        unit: None,
        optional: false,
        follows: None,
        mode: Mode::DynamicReadWrite,
        update_type: UpdateType::Unstated,
        update_condition: "",
        ownership: Ownership::Unstated,
        delivery: Delivery {
            sharing: Sharing::Neither,
            transportation: "HLAreliable",
            transport: Transport::Confirmed,
            order: Order::Unstated,
            dimensions: &[],
        },
    },
    new_slot: slot::<Unencodable<String>>,
};

/// One for each attribute of a class, then that of `rti_id`. Each is made when it is first used.
///
/// Most objects write a few attributes near the root, so a step over many of them reads little memory.
pub(super) struct Slots {
    /// Up to the last that has been written.
    written: Vec<Option<Box<Slot>>>,
    /// For reading the others, which must work through a shared reference.
    defaults: OnceLock<Box<[OnceLock<Box<Slot>>]>>,
}

impl Slots {
    pub fn new() -> Self {
        Self { written: Vec::new(), defaults: OnceLock::new() }
    }

    /// The slot, if it has been written.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&Slot> {
        self.written.get(index)?.as_deref()
    }

    /// The slot, if it has been written.
    #[inline]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut Slot> {
        self.written.get_mut(index)?.as_deref_mut()
    }

    /// The slot, or one that has the default.
    #[inline]
    pub fn to_read(&self, class: &'static Class, index: usize) -> &Slot {
        self.get(index).unwrap_or_else(|| self.default(class, index))
    }

    fn default(&self, class: &'static Class, index: usize) -> &Slot {
        let defaults = self.defaults.get_or_init(|| (0..=class.attribute_count()).map(|_| OnceLock::new()).collect());
        defaults[index].get_or_init(|| new_slot(class, index))
    }

    /// The slot, which is made if it has not been written.
    #[inline]
    pub fn open(&mut self, class: &'static Class, index: usize) -> &mut Slot {
        if index >= self.written.len() {
            self.grow(index + 1);
        }
        self.written[index].get_or_insert_with(|| new_slot(class, index))
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.written.resize_with(len, || None);
    }
}

#[cold]
fn new_slot(class: &'static Class, index: usize) -> Box<Slot> {
    let attribute = if index == class.attribute_count() { &RTI_ID } else { class.attribute_at(index) };
    (attribute.new_slot)(&attribute.property)
}
